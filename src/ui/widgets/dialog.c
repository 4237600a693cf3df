#include "ui/widgets/dialog.h"

#include "core/base/text.h"
#include "ui/widgets/portal-watch.h"

#include <glib/gi18n.h>

typedef enum
{
  CHOOSE_TO_OPEN,
  CHOOSE_TO_SAVE,
  CHOOSE_FOLDER,
} Choice;

typedef struct
{
  union
  {
    SolventFileFunc file;
    SolventColourFunc colour;
    SolventResponseFunc response;
  };
  gpointer user_data;
  const char *response_id;
  Choice choice;
  GtkWidget *parent;
  GCancellable *cancellable;
  SolventPortalWatch *watch;
} Reply;

static Reply *
reply_new (Reply fields)
{
  return g_memdup2 (&fields, sizeof fields);
}

static GtkWindow *
window_of (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

#if GTK_CHECK_VERSION(4, 10, 0)

typedef GFile *(*FinishFunc) (GtkFileDialog *dialog, GAsyncResult *result, GError **error);

static void
on_chooser_failed (const GError *error, gpointer data)
{
  Reply *reply = data;
  g_autoptr (GCancellable) cancellable = g_object_ref (reply->cancellable);
  g_autoptr (GError) explained = g_error_copy (error);

  g_prefix_error_literal (&explained, _ ("The desktop’s file chooser did not open. Check that "
                                         "xdg-desktop-portal is running. The error was: "));
  solvent_dialog_show_error (reply->parent, _ ("Could Not Ask for a File"), explained);
  g_cancellable_cancel (cancellable);
}

static void
on_file (GObject *dialog, GAsyncResult *result, gpointer data)
{
  static const FinishFunc finish[] = {
    [CHOOSE_TO_OPEN] = gtk_file_dialog_open_finish,
    [CHOOSE_TO_SAVE] = gtk_file_dialog_save_finish,
    [CHOOSE_FOLDER] = gtk_file_dialog_select_folder_finish,
  };
  g_autofree Reply *reply = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = finish[reply->choice](GTK_FILE_DIALOG (dialog), result, &error);

  if (g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_FAILED))
    on_chooser_failed (error, reply);
  g_clear_pointer (&reply->watch, solvent_portal_watch_free);
  g_object_unref (reply->cancellable);
  g_object_unref (reply->parent);
  reply->file (file, reply->user_data);
}

static void
run_file_dialog (GtkWidget *parent, const char *title, const char *suggested_name, Reply *reply)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  reply->parent = g_object_ref (parent);
  reply->cancellable = g_cancellable_new ();
  if (gtk_check_version (4, 18, 0) == NULL)
    reply->watch =
        solvent_portal_watch_new ("org.freedesktop.portal.FileChooser", on_chooser_failed, reply);
  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, suggested_name);
  if (reply->choice == CHOOSE_TO_SAVE)
    gtk_file_dialog_save (dialog, window_of (parent), reply->cancellable, on_file, reply);
  else if (reply->choice == CHOOSE_FOLDER)
    gtk_file_dialog_select_folder (dialog, window_of (parent), reply->cancellable, on_file, reply);
  else
    gtk_file_dialog_open (dialog, window_of (parent), reply->cancellable, on_file, reply);
}

static void
on_colour (GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autofree Reply *reply = data;
  g_autoptr (GdkRGBA) colour =
      gtk_color_dialog_choose_rgba_finish (GTK_COLOR_DIALOG (dialog), result, NULL);

  reply->colour (colour, reply->user_data);
}

static void
run_colour_dialog (GtkWindow *parent, const char *title, const GdkRGBA *initial, Reply *reply)
{
  g_autoptr (GtkColorDialog) dialog = gtk_color_dialog_new ();

  gtk_color_dialog_set_title (dialog, title);
  gtk_color_dialog_set_with_alpha (dialog, FALSE);
  gtk_color_dialog_choose_rgba (dialog, parent, initial, NULL, on_colour, reply);
}

#else

static void
on_file (GtkFileChooser *dialog, int response, gpointer data)
{
  g_autofree Reply *reply = data;
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (dialog) : NULL;

  g_object_unref (dialog);
  reply->file (file, reply->user_data);
}

/* Where the portal fails, this GTK shows a chooser of its own. */
static void
run_file_dialog (GtkWidget *parent, const char *title, const char *suggested_name, Reply *reply)
{
  static const GtkFileChooserAction actions[] = {
    [CHOOSE_TO_OPEN] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [CHOOSE_TO_SAVE] = GTK_FILE_CHOOSER_ACTION_SAVE,
    [CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
  };
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (title, window_of (parent), actions[reply->choice], NULL, NULL);

  if (suggested_name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), suggested_name);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  g_signal_connect (dialog, "response", G_CALLBACK (on_file), reply);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

static void
on_colour (GtkColorChooser *dialog, int response, gpointer data)
{
  g_autofree Reply *reply = data;
  GdkRGBA colour;

  gtk_color_chooser_get_rgba (dialog, &colour);
  gtk_window_destroy (GTK_WINDOW (dialog));
  reply->colour (response == GTK_RESPONSE_OK ? &colour : NULL, reply->user_data);
}

static void
run_colour_dialog (GtkWindow *parent, const char *title, const GdkRGBA *initial, Reply *reply)
{
  GtkWidget *dialog = gtk_color_chooser_dialog_new (title, parent);

  g_object_set (dialog, "modal", TRUE, "use-alpha", FALSE, "rgba", initial, NULL);
  g_signal_connect (dialog, "response", G_CALLBACK (on_colour), reply);
  gtk_window_present (GTK_WINDOW (dialog));
}

#endif

void
solvent_dialog_choose_file (GtkWidget *parent,
                            const char *title,
                            const char *suggested_name,
                            SolventFileFunc callback,
                            gpointer user_data)
{
  Choice choice = suggested_name != NULL ? CHOOSE_TO_SAVE : CHOOSE_TO_OPEN;

  run_file_dialog (
      parent, title, suggested_name,
      reply_new ((Reply){ .file = callback, .user_data = user_data, .choice = choice }));
}

void
solvent_dialog_choose_folder (GtkWidget *parent,
                              const char *title,
                              SolventFileFunc callback,
                              gpointer user_data)
{
  run_file_dialog (
      parent, title, NULL,
      reply_new ((Reply){ .file = callback, .user_data = user_data, .choice = CHOOSE_FOLDER }));
}

void
solvent_dialog_choose_colour (GtkWidget *parent,
                              const char *title,
                              const GdkRGBA *initial,
                              SolventColourFunc callback,
                              gpointer user_data)
{
  run_colour_dialog (window_of (parent), title, initial,
                     reply_new ((Reply){ .colour = callback, .user_data = user_data }));
}

/* From libadwaita 1.5, a dialog is a widget inside its window, with much the same properties. */
#if ADW_CHECK_VERSION(1, 5, 0)

#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG

static void
add_response (gpointer alert, const SolventResponse *response)
{
  adw_alert_dialog_add_response (alert, response->id, response->label);
  adw_alert_dialog_set_response_appearance (alert, response->id, response->appearance);
}

static void
present (gpointer dialog, GtkWidget *parent)
{
  adw_dialog_present (dialog, parent);
}

static gboolean
has_dialog_inside (GtkWindow *window)
{
  return adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL;
}

static gpointer
dialog_new (const char *title, GtkWidget *child, int width, int height)
{
  return g_object_new (ADW_TYPE_DIALOG, "title", title, "child", child, "content-width", width,
                       "content-height", height, NULL);
}

void
solvent_dialog_close (GtkWidget *widget)
{
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (widget, ADW_TYPE_DIALOG)));
}

/* A window with a dialog open would take the request as one to close that dialog. */
void
solvent_dialog_close_window (AdwApplicationWindow *window)
{
  g_autoptr (GListModel) dialogs = adw_application_window_get_dialogs (window);

  for (guint i = g_list_model_get_n_items (dialogs); i-- > 0;)
    {
      g_autoptr (AdwDialog) dialog = g_list_model_get_item (dialogs, i);

      adw_dialog_force_close (dialog);
    }
  gtk_window_close (GTK_WINDOW (window));
}

#else

#define ALERT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW

static void
add_response (gpointer alert, const SolventResponse *response)
{
  adw_message_dialog_add_response (alert, response->id, response->label);
  adw_message_dialog_set_response_appearance (alert, response->id, response->appearance);
}

static void
present (gpointer dialog, GtkWidget *parent)
{
  g_object_set (dialog, "transient-for", window_of (parent), "modal", TRUE, "destroy-with-parent",
                TRUE, NULL);
  gtk_window_present (dialog);
}

static gboolean
has_dialog_inside (GtkWindow *window)
{
  return FALSE;
}

static gpointer
dialog_new (const char *title, GtkWidget *child, int width, int height)
{
  GtkWidget *dialog = g_object_new (ADW_TYPE_WINDOW, "title", title, "content", child,
                                    "default-width", width, "default-height", height, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, keys);
  return dialog;
}

void
solvent_dialog_close (GtkWidget *widget)
{
  gtk_window_close (window_of (widget));
}

void
solvent_dialog_close_window (AdwApplicationWindow *window)
{
  gtk_window_close (GTK_WINDOW (window));
}

#endif

static gboolean
deliver_response (gpointer data)
{
  g_autofree Reply *reply = data;

  reply->response (reply->response_id, reply->user_data);
  return G_SOURCE_REMOVE;
}

/* The callback waits for an idle, since it may close the window, and libadwaita 1.2 still needs
 * that window to dismiss the alert. */
static void
on_response (GObject *alert, const char *response, gpointer data)
{
  Reply *reply = data;

  g_signal_handlers_disconnect_by_data (alert, reply);
  reply->response_id = g_intern_string (response);
  g_idle_add_full (G_PRIORITY_DEFAULT, deliver_response, reply, NULL);
}

void
solvent_dialog_ask (GtkWidget *parent,
                    const char *heading,
                    const char *body,
                    const SolventResponse *responses,
                    SolventResponseFunc callback,
                    gpointer user_data)
{
  gpointer alert = g_object_new (ALERT_TYPE, "heading", heading, "body", body, "close-response",
                                 responses[0].id, NULL);

  for (const SolventResponse *response = responses; response->id != NULL; response++)
    {
      add_response (alert, response);
      g_object_set (alert, "default-response", response->id, NULL);
    }
  if (callback != NULL)
    g_signal_connect (alert, "response", G_CALLBACK (on_response),
                      reply_new ((Reply){ .response = callback, .user_data = user_data }));
  present (alert, parent);
}

void
solvent_dialog_show_error (GtkWidget *parent, const char *heading, const GError *error)
{
  const SolventResponse responses[] = { { "close", _ ("_Close"), ADW_RESPONSE_DEFAULT }, { NULL } };
  g_autofree char *body = solvent_text_printable (error->message);

  /* A job may end after its window has been closed. */
  if (gtk_widget_get_root (parent) != NULL)
    solvent_dialog_ask (parent, heading, body, responses, NULL, NULL);
}

void
solvent_dialog_present (
    GtkWidget *parent, const char *title, GtkWidget *content, int width, int height)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *header = adw_header_bar_new ();
  int room = gtk_widget_get_width (GTK_WIDGET (window_of (parent)));

  gtk_widget_add_css_class (header, "flat");
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), header);
  gtk_box_append (GTK_BOX (box), content);
  present (dialog_new (title, box, room > 0 ? MIN (width, room) : width, height), parent);
}

gboolean
solvent_dialog_is_open (GtkWidget *widget)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == window_of (widget) &&
        gtk_widget_get_visible (link->data))
      return TRUE;
  return has_dialog_inside (window_of (widget));
}

void
solvent_dialog_show_about (GtkWidget *parent)
{
  g_autofree char *text = g_markup_printf_escaped (
      "%s\n\n%s", _ ("Solves, explains and plays three puzzles."),
      _ ("Crucible and Arcade are puzzles from Advent of Code. The level format and "
         "the lower bound for Water Sort come from octo/watersort."));

  present (g_object_new (ABOUT_TYPE, "application-name", "Solvent", "application-icon",
                         SOLVENT_APP_ID, "version", SOLVENT_VERSION, "license-type",
                         GTK_LICENSE_MIT_X11, "comments", text, "translator-credits",
                         _ ("translator-credits"), NULL),
           parent);
}
