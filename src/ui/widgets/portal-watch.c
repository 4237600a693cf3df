#include "ui/widgets/portal-watch.h"

struct _SolventPortalWatch
{
  GDBusConnection *bus; /* NULL where there is none */
  guint filter;
  const char *interface;
  guint32 serial; /* of the last call; only the bus's thread uses it */
  GError *error;  /* set once, by that thread */

  SolventPortalWatchFunc callback; /* NULL once freed */
  gpointer user_data;
};

static void
watch_clear (gpointer data)
{
  g_clear_error (&((SolventPortalWatch *) data)->error);
}

static void
watch_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, watch_clear);
}

static void
on_round_trip (GObject *bus, GAsyncResult *result, gpointer data)
{
  SolventPortalWatch *self = data;

  if (self->callback != NULL)
    self->callback (self->error, self->user_data);
  watch_unref (self);
}

/* Replies are handed out in order, so GTK will have had the error before this one comes. */
static gboolean
start_round_trip (gpointer data)
{
  SolventPortalWatch *self = data;

  g_dbus_connection_call (self->bus, "org.freedesktop.DBus", "/org/freedesktop/DBus",
                          "org.freedesktop.DBus", "GetId", NULL, NULL, G_DBUS_CALL_FLAGS_NONE, -1,
                          NULL, on_round_trip, self);
  return G_SOURCE_REMOVE;
}

static GDBusMessage *
on_message (GDBusConnection *bus, GDBusMessage *message, gboolean incoming, gpointer data)
{
  SolventPortalWatch *self = data;

  if (!incoming && g_strcmp0 (g_dbus_message_get_interface (message), self->interface) == 0)
    self->serial = g_dbus_message_get_serial (message);
  else if (incoming && self->error == NULL &&
           g_dbus_message_get_reply_serial (message) == self->serial &&
           g_dbus_message_to_gerror (message, &self->error))
    {
      g_dbus_error_strip_remote_error (self->error);
      g_idle_add (start_round_trip, g_atomic_rc_box_acquire (self));
    }
  return message;
}

SolventPortalWatch *
solvent_portal_watch_new (const char *interface,
                          SolventPortalWatchFunc callback,
                          gpointer user_data)
{
  SolventPortalWatch *self = g_atomic_rc_box_new0 (SolventPortalWatch);

  self->bus = g_application_get_dbus_connection (g_application_get_default ());
  self->interface = interface;
  self->callback = callback;
  self->user_data = user_data;
  if (self->bus != NULL)
    self->filter = g_dbus_connection_add_filter (self->bus, on_message,
                                                 g_atomic_rc_box_acquire (self), watch_unref);
  return self;
}

void
solvent_portal_watch_free (SolventPortalWatch *self)
{
  self->callback = NULL;
  if (self->bus != NULL)
    g_dbus_connection_remove_filter (self->bus, self->filter);
  watch_unref (self);
}
