#include "ui/shell/input/capture.h"

#include "core/document/title.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

#define PORTAL "org.freedesktop.portal"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define KEY "solvent-capture"
/* A desktop fades a window out, and does not say when it is gone. */
#define FADE_MILLISECONDS 400

enum
{
  RESPONSE_DONE,
  RESPONSE_CANCELLED,
};

/* The opener owns it, so a newer request or the window's end stops it. */
typedef struct
{
  SolventOpener *opener;
  GDBusConnection *bus;
  GCancellable *cancellable;
  char *token;
  guint subscription, fade_source, portal_watch;
} Request;

static void
request_free (gpointer data)
{
  g_autofree Request *self = data;

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_handle_id (&self->fade_source, g_source_remove);
  g_clear_handle_id (&self->portal_watch, g_bus_unwatch_name);
  g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
  g_object_unref (self->bus);
  g_free (self->token);
}

static void
drop_request (gpointer opener)
{
  g_object_set_data (opener, KEY, NULL);
}

/* Frees @self, and brings the window back. Returns the opener. */
static SolventOpener *
finish (Request *self)
{
  SolventOpener *opener = self->opener;

  drop_request (opener);
  gtk_window_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (opener))));
  return opener;
}

/* wlroots desktops leave the picture in the temporary folder, where anyone may find it. Others put
 * it among the user's own pictures, where it stays. */
static void
open_picture (SolventOpener *opener, const char *uri)
{
  g_autoptr (GFile) temporary_folder = g_file_new_for_path (g_get_tmp_dir ());
  SolventInput input = { .file = g_file_new_for_uri (uri), .unlisted = TRUE };

  input.temporary = g_file_has_parent (input.file, temporary_folder);
  solvent_opener_open (opener, solvent_input_new (input, _ (SOLVENT_TITLE_CAPTURED)));
}

static void
explain (SolventOpener *opener, const char *cause)
{
  g_autoptr (GError) error = g_error_new (
      G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
      _ ("Solvent asks the desktop for screenshots through xdg-desktop-portal, which is missing or "
         "does not allow it. Take one with another program, then paste it or drop it here. (%s)"),
      cause);

  solvent_dialog_show_error (GTK_WIDGET (opener), _ ("Could Not Capture the Screen"), error);
}

static void
on_response (GDBusConnection *bus,
             const char *sender,
             const char *path,
             const char *interface,
             const char *signal,
             GVariant *parameters,
             gpointer data)
{
  SolventOpener *opener = finish (data);
  g_autoptr (GVariant) results = NULL;
  guint32 response;
  const char *uri;

  if (!g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(ua{sv})")))
    return;
  g_variant_get (parameters, "(u@a{sv})", &response, &results);
  if (response == RESPONSE_DONE && g_variant_lookup (results, "uri", "&s", &uri))
    open_picture (opener, uri);
  else if (response != RESPONSE_CANCELLED) /* some desktops answer Escape in this way too */
    solvent_toaster_show (GTK_WIDGET (opener), _ ("The desktop took no screenshot"));
}

static void
on_portal_gone (GDBusConnection *bus, const char *name, gpointer self)
{
  solvent_toaster_show (GTK_WIDGET (finish (self)), _ ("The desktop took no screenshot"));
}

static void
on_called (GObject *bus, GAsyncResult *result, gpointer data)
{
  Request *self = data; /* freed, where the call was cancelled */
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);

  /* A portal that dies now would never answer, and the window would stay hidden. */
  if (reply != NULL)
    self->portal_watch =
        g_bus_watch_name_on_connection (self->bus, PORTAL ".Desktop", G_BUS_NAME_WATCHER_FLAGS_NONE,
                                        NULL, on_portal_gone, self, NULL);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_dbus_error_strip_remote_error (error);
      explain (finish (self), error->message);
    }
}

static gboolean
call_portal (gpointer data)
{
  Request *self = data;

  self->fade_source = 0;
  g_dbus_connection_call (
      self->bus, PORTAL ".Desktop", PORTAL_PATH, PORTAL ".Screenshot", "Screenshot",
      g_variant_new_parsed ("('', {'handle_token': <%s>, 'interactive': <true>})", self->token),
      G_VARIANT_TYPE ("(o)"), G_DBUS_CALL_FLAGS_NONE, -1, self->cancellable, on_called, self);
  return G_SOURCE_REMOVE;
}

/* The portal makes the request's path from these, so its answer can be awaited before asking. */
static char *
predict_path (GDBusConnection *bus, const char *token)
{
  g_autofree char *sender = g_strdup (g_dbus_connection_get_unique_name (bus) + 1);

  return g_strdup_printf (PORTAL_PATH "/request/%s/%s", g_strdelimit (sender, ".", '_'), token);
}

void
solvent_capture (SolventOpener *opener)
{
  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());
  g_autofree char *token = g_strdup_printf ("solvent%u", g_random_int ());
  g_autofree char *path = NULL;
  Request *self;

  if (bus == NULL)
    {
      explain (opener, _ ("There is no session bus"));
      return;
    }
  path = predict_path (bus, token);
  self = g_new (Request, 1);
  *self = (Request){ opener, g_object_ref (bus), g_cancellable_new (), g_steal_pointer (&token) };
  self->subscription = g_dbus_connection_signal_subscribe (
      bus, PORTAL ".Desktop", PORTAL ".Request", "Response", path, NULL, G_DBUS_SIGNAL_FLAGS_NONE,
      on_response, self, NULL);
  g_object_set_data_full (G_OBJECT (opener), KEY, self, request_free);
  g_signal_handlers_disconnect_by_func (opener, drop_request, NULL);
  g_signal_connect (opener, "unrealize", G_CALLBACK (drop_request), NULL);

  /* Where no area can be chosen, as on KDE, Solvent's own bottles would be in the picture. It is
   * hidden, not minimised, because on Wayland an app cannot undo that. */
  gtk_widget_set_visible (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (opener))), FALSE);
  self->fade_source = g_timeout_add (FADE_MILLISECONDS, call_portal, self);
}
