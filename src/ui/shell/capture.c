#include "ui/shell/capture.h"

#include "ui/widgets/dialog.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

#define PORTAL "org.freedesktop.portal"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define KEY "solvent-capture"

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
  guint subscription;
} Request;

static void
request_free (gpointer data)
{
  g_autofree Request *self = data;

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
  g_object_unref (self->bus);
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
  SolventOpener *opener = ((Request *) data)->opener;
  g_autoptr (GVariant) results = NULL;
  guint32 response;
  const char *uri;

  if (!g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(ua{sv})")))
    return;
  g_variant_get (parameters, "(u@a{sv})", &response, &results);
  if (response == RESPONSE_DONE && g_variant_lookup (results, "uri", "&s", &uri))
    solvent_opener_open (
        opener,
        solvent_input_new ((SolventInput){ .file = g_file_new_for_uri (uri), .unlisted = TRUE },
                           _ ("Screen capture")));
  else if (response != RESPONSE_CANCELLED) /* some desktops answer Escape in this way too */
    solvent_toaster_show (GTK_WIDGET (opener), _ ("The desktop took no screenshot"));
  g_object_set_data (G_OBJECT (opener), KEY, NULL);
}

static void
on_called (GObject *bus, GAsyncResult *result, gpointer opener)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);

  if (reply != NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_dbus_error_strip_remote_error (error);
  explain (opener, error->message);
  g_object_set_data (opener, KEY, NULL);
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
  *self = (Request){ opener, g_object_ref (bus), g_cancellable_new () };
  self->subscription = g_dbus_connection_signal_subscribe (
      bus, PORTAL ".Desktop", PORTAL ".Request", "Response", path, NULL, G_DBUS_SIGNAL_FLAGS_NONE,
      on_response, self, NULL);
  g_object_set_data_full (G_OBJECT (opener), KEY, self, request_free);
  g_dbus_connection_call (
      bus, PORTAL ".Desktop", PORTAL_PATH, PORTAL ".Screenshot", "Screenshot",
      g_variant_new_parsed ("('', {'handle_token': <%s>, 'interactive': <true>})", token),
      G_VARIANT_TYPE ("(o)"), G_DBUS_CALL_FLAGS_NONE, -1, self->cancellable, on_called, opener);
}
