/* Dialogs, through whichever API is current in this GTK and libadwaita. All text here is plain, not
 * markup, and each callback is called exactly once. @parent is any widget in the window. */
#pragma once

#include <adwaita.h>

/* @file is borrowed, and NULL where the user cancelled or has been shown an error. */
typedef void (*SolventFileFunc) (GFile *file, gpointer user_data);
/* Asks for a file to open or, given a @suggested_name, to write. */
void solvent_dialog_choose_file (GtkWidget *parent,
                                 const char *title,
                                 const char *suggested_name,
                                 SolventFileFunc callback,
                                 gpointer user_data);
void solvent_dialog_choose_folder (GtkWidget *parent,
                                   const char *title,
                                   SolventFileFunc callback,
                                   gpointer user_data);

/* @colour is NULL where the user cancelled. */
typedef void (*SolventColourFunc) (const GdkRGBA *colour, gpointer user_data);
void solvent_dialog_choose_colour (GtkWidget *parent,
                                   const char *title,
                                   const GdkRGBA *initial,
                                   SolventColourFunc callback,
                                   gpointer user_data);

typedef struct
{
  const char *id;
  const char *label;
  AdwResponseAppearance appearance;
} SolventResponse;

typedef void (*SolventResponseFunc) (const char *response, gpointer user_data);
/* @responses end in a NULL id. Escape gives the first, and Enter the last. @callback may be NULL.
 */
void solvent_dialog_ask (GtkWidget *parent,
                         const char *heading,
                         const char *body,
                         const SolventResponse *responses,
                         SolventResponseFunc callback,
                         gpointer user_data);
void solvent_dialog_show_error (GtkWidget *parent, const char *heading, const GError *error);

/* Shows @content under a header bar, in a modal dialog that Escape closes. A @height of -1 fits
 * the content. The dialog owns @content, and does not pass the page's actions on to it. */
void solvent_dialog_present (
    GtkWidget *parent, const char *title, GtkWidget *content, int width, int height);
/* Whether a dialog lies over the main window, which holds @widget. One that a portal shows is not
 * seen. */
gboolean solvent_dialog_is_open (GtkWidget *widget);
/* Closes the dialog that holds @widget. */
void solvent_dialog_close (GtkWidget *widget);
/* Asks @window to close, whatever dialogs it has open. */
void solvent_dialog_close_window (AdwApplicationWindow *window);

void solvent_dialog_show_about (GtkWidget *parent);
