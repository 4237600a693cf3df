#include "ui/widgets/dialog.h"

#include "core/base/text.h"

#include <glib/gi18n.h>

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

static void
on_file_to_open (GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autofree Reply *reply = data;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  reply->file (file, reply->user_data);
}

static void
on_file_to_save (GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autofree Reply *reply = data;
  g_autoptr (GFile) file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  reply->file (file, reply->user_data);
}

static void
run_file_dialog (GtkWindow *parent, const char *title, const char *suggested_name, Reply *reply)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, suggested_name);
  if (suggested_name != NULL)
    gtk_file_dialog_save (dialog, parent, NULL, on_file_to_save, reply);
  else
    gtk_file_dialog_open (dialog, parent, NULL, on_file_to_open, reply);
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

static void
run_file_dialog (GtkWindow *parent, const char *title, const char *suggested_name, Reply *reply)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, parent,
      suggested_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
      NULL);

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
  run_file_dialog (window_of (parent), title, suggested_name,
                   reply_new ((Reply){ .file = callback, .user_data = user_data }));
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

#endif

static gboolean
deliver_response (gpointer data)
{
  g_autofree Reply *reply = data;

  reply->response (reply->response_id, reply->user_data);
  return G_SOURCE_REMOVE;
}

/* The answer may close the window, which libadwaita 1.2 still needs to let go of the alert. */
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

  /* Work that ends after its window was closed has nobody to tell. */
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

void
solvent_dialog_show_about (GtkWidget *parent, const char *comments, const char *credits)
{
  g_autofree char *text = g_markup_printf_escaped ("%s\n\n%s", comments, credits);

  present (g_object_new (ABOUT_TYPE, "application-name", "Solvent", "application-icon",
                         SOLVENT_APP_ID, "version", SOLVENT_VERSION, "license-type",
                         GTK_LICENSE_MIT_X11, "comments", text, "translator-credits",
                         _ ("translator-credits"), NULL),
           parent);
}
