/* All that the window knows of a puzzle's page, and what a page may ask of the window. */
#pragma once

#include "core/base/kind.h"
#include "draw/export.h"

#include <adwaita.h>

#define SOLVENT_TYPE_PAGE (solvent_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (SolventPage, solvent_page, SOLVENT, PAGE, AdwBin)

/* Titles and texts below are marked with N_(). Lists end in an entry of NULLs. */
typedef struct
{
  const char *title;
  const char *resource; /* any file that File > Open would take */
} SolventExample;

typedef struct
{
  const char *title;
  const char *keys; /* as gtk_accelerator_parse() takes them, with spaces between alternatives */
} SolventShortcut;

struct _SolventPageClass
{
  AdwBinClass parent_class;

  const SolventKind *kind;
  const char *title;
  const char *icon_name;
  const char *rules;                /* a few sentences; a blank line starts a paragraph */
  const char *style;                /* the resource path of a style sheet, or NULL */
  const SolventExample *examples;   /* the page starts with the first */
  const SolventShortcut *shortcuts; /* for the shortcuts window; the page binds them itself */

  /* Takes @content, shows it, starts solving and forgets the undo history. A page is loaded
   * before it is first shown. */
  void (*load) (SolventPage *self, gpointer content);
  /* New content with all of the present work, for another thread to write. This is called often,
   * so share what is large. */
  gpointer (*snapshot) (SolventPage *self);
  void (*undo) (SolventPage *self);
  void (*redo) (SolventPage *self);
  /* File > Export Picture. Ends in solvent_page_export_picture(). */
  void (*export_picture) (SolventPage *self);
};

/* For pages: */

typedef enum
{
  SOLVENT_CHANGE_VIEW, /* worth restoring after a restart, such as the step shown */
  SOLVENT_CHANGE_EDIT, /* work that must not be discarded unasked */
} SolventChange;

/* Call it whenever snapshot() would give something new, other than during load(). */
void solvent_page_changed (SolventPage *self, SolventChange change);
void solvent_page_set_undoable (SolventPage *self, gboolean can_undo, gboolean can_redo);
/* The widget that gets the keyboard when the page is opened. */
void solvent_page_set_default_focus (SolventPage *self, GtkWidget *widget);

/* These take any widget in the window, and plain text. */
void solvent_toast (GtkWidget *widget, const char *text);
void solvent_copy_text (GtkWidget *widget, const char *text);

/* These ask for a file, call @produce on a worker thread, write what it returns, and report how
 * that went. They take @data. @extension is like ".json". */
typedef GBytes *(*SolventProduceFunc) (gconstpointer data, GError **error);
typedef GBytes *(*SolventPictureFunc) (gconstpointer data, DrawFormat format, GError **error);

void solvent_page_export (SolventPage *self,
                          const char *extension,
                          SolventProduceFunc produce,
                          gpointer data,
                          GDestroyNotify free_data);
void solvent_page_export_picture (SolventPage *self,
                                  SolventPictureFunc produce,
                                  gpointer data,
                                  GDestroyNotify free_data);

/* For the window. A page emits "changed" after any change to its work, or to what follows. */

typedef struct
{
  char *name;  /* printable: a file's name, an example's title */
  GFile *file; /* where Save writes; NULL unless the work came from, or went to, a saved file */
  gboolean modified;
  guint edits; /* rises with every edit and load */
  guint loads;
  guint revision; /* rises with everything that a restart should bring back */
  gboolean can_undo;
  gboolean can_redo;
} SolventPageStatus;

const SolventPageStatus *solvent_page_get_status (SolventPage *self);
void solvent_page_focus (SolventPage *self);
/* Takes @content. */
void solvent_page_load (
    SolventPage *self, gpointer content, const char *name, GFile *file, gboolean modified);
/* Records that the work, as it stood after that many @edits, is in @file. */
void solvent_page_mark_saved (SolventPage *self, GFile *file, guint edits);
/* The page's name with @extension in place of its own. The caller frees it. */
char *solvent_page_suggest_name (SolventPage *self, const char *extension);
