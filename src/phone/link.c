#include "phone/link.h"

#include "core/base/limits.h"
#include "core/base/picture-format.h"
#include "phone/connection.h"
#include "phone/html.h"

#include <glib/gi18n.h>
#include <sys/random.h>

/* For so long after a picture, the phone waits for the best moves. Then it gets what there is. */
#define WAIT_FOR_BEST (3 * G_TIME_SPAN_SECOND)

struct _SolventLink
{
  char *host, *path, *url;
  SolventLinkTimes times;
  GThread *thread;
  GMainContext *context;
  GSource *changed;
  gboolean has_ended; /* atomic */

  /* The thread's own. */
  GSocket *listener;
  GQueue connections;
  GSource *timer;
  SolventReply *served; /* as the last page showed it, so that a page never mixes two replies */
  guint serial;         /* of that; 0 before the first picture */
  gint64 picture_time;

  GMutex mutex;           /* for the rest */
  SolventLinkPhase phase; /* only the thread changes it */
  GBytes *picture;
  SolventReply *reply;
};

static void
enter (SolventLink *self, SolventLinkPhase phase, double seconds)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (self->phase != phase)
    g_source_set_ready_time (self->changed, 0);
  self->phase = phase;
  g_source_set_ready_time (self->timer, g_get_monotonic_time () + (gint64) (seconds * 1e6));
}

static void
respond (SoupServerMessage *message, guint status, const char *type, GBytes *taken)
{
  SoupMessageHeaders *headers = soup_server_message_get_response_headers (message);
  g_autoptr (GBytes) body = taken;

  soup_server_message_set_status (message, body ? status : SOUP_STATUS_INTERNAL_SERVER_ERROR, NULL);
  soup_message_headers_append (headers, "Content-Type", type);
  soup_message_headers_append (headers, "Content-Security-Policy",
                               "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; "
                               "form-action 'self'; base-uri 'none'; frame-ancestors 'none'");
  soup_message_headers_append (headers, "Cache-Control", "no-store");
  soup_message_headers_append (headers, "Referrer-Policy", "no-referrer");
  soup_message_headers_append (headers, "X-Content-Type-Options", "nosniff");
  if (body != NULL)
    soup_message_body_append_bytes (soup_server_message_get_response_body (message), body);
}

static void
respond_with_words (SoupServerMessage *message, guint status, const char *title, const char *detail)
{
  g_autoptr (SolventReply) reply = solvent_reply_new (SOLVENT_REPLY_DONE, title, detail);

  respond (message, status, "text/html", solvent_html_write (reply, 0, FALSE));
}

static void
respond_with_page (SolventLink *self, SoupServerMessage *message)
{
  g_autoptr (SolventReply) reply = NULL;
  gboolean waits;

  g_mutex_lock (&self->mutex);
  reply = g_atomic_rc_box_acquire (self->reply);
  g_mutex_unlock (&self->mutex);
  waits = reply->status == SOLVENT_REPLY_WORKING &&
          (reply->cards->len == 0 || g_get_monotonic_time () < self->picture_time + WAIT_FOR_BEST);
  self->serial += reply != self->served;
  solvent_reply_unref (self->served);
  self->served = waits ? solvent_reply_new_pending (FALSE) : g_steal_pointer (&reply);
  respond (message, SOUP_STATUS_OK, "text/html",
           solvent_html_write (self->served, self->serial, waits));
}

static void
take_picture (SolventLink *self, SoupServerMessage *message)
{
  g_autoptr (GBytes) body =
      soup_message_body_flatten (soup_server_message_get_request_body (message));
  g_autoptr (SoupMultipart) form =
      soup_multipart_new_from_message (soup_server_message_get_request_headers (message), body);
  SoupMessageHeaders *headers;
  GBytes *file;

  if (form == NULL || !soup_multipart_get_part (form, 0, &headers, &file) ||
      solvent_picture_format_detect (file) == SOLVENT_PICTURE_FORMAT_UNKNOWN)
    {
      respond_with_words (message, SOUP_STATUS_BAD_REQUEST, _ ("That is not a picture"),
                          _ ("Choose a screenshot of the level."));
      return;
    }
  self->picture_time = g_get_monotonic_time ();
  g_mutex_lock (&self->mutex);
  g_clear_pointer (&self->picture, g_bytes_unref);
  self->picture = g_bytes_ref (file);
  solvent_reply_unref (self->reply);
  self->reply = solvent_reply_new_pending (FALSE);
  g_mutex_unlock (&self->mutex);
  g_source_set_ready_time (self->changed, 0);
  soup_server_message_set_redirect (message, SOUP_STATUS_SEE_OTHER, self->path);
}

/* What follows the secret, or NULL. The time that this takes tells nothing about the secret. */
static const char *
get_name (SolventLink *self, SoupServerMessage *message)
{
  GUri *uri = soup_server_message_get_uri (message);
  const char *host =
      soup_message_headers_get_one (soup_server_message_get_request_headers (message), "Host");
  const char *path = g_uri_get_path (uri);
  gsize length = strlen (self->path);
  int difference = 0;

  if (g_strcmp0 (host, self->host) != 0 || g_uri_get_query (uri) != NULL || strlen (path) < length)
    return NULL;
  for (gsize i = 0; i < length; i++)
    difference |= path[i] ^ self->path[i];
  return difference == 0 ? path + length : NULL;
}

/* Twice the card's index, and one more if it is dark; or -1. */
static int
find_card (SolventLink *self, const char *name)
{
  for (guint i = 0; i < 2 * self->served->cards->len; i++)
    {
      g_autofree char *card =
          g_strdup_printf (SOLVENT_HTML_CARD, self->serial, i / 2, i % 2 ? "dark" : "light");

      if (g_str_equal (name, card))
        return (int) i;
    }
  return -1;
}

static gboolean
is_receiving (SolventLink *self)
{
  for (GList *item = self->connections.head; item != NULL; item = item->next)
    if (((SolventConnection *) item->data)->uploads)
      return TRUE;
  return FALSE;
}

static void
on_headers (SolventConnection *connection, SoupServerMessage *message)
{
  SolventLink *self = connection->owner;
  SoupMessageHeaders *headers = soup_server_message_get_request_headers (message);
  const char *name = get_name (self, message), *method = soup_server_message_get_method (message);
  guint64 size = soup_message_headers_get_content_length (headers);
  gboolean posts = method == SOUP_METHOD_POST && g_strcmp0 (name, "") == 0;
  gboolean gets = method == SOUP_METHOD_GET && size == 0 && name != NULL &&
                  (*name == '\0' || find_card (self, name) >= 0);

  if (!(posts || gets) || soup_message_headers_get_encoding (headers) == SOUP_ENCODING_CHUNKED)
    soup_server_message_set_status (message, SOUP_STATUS_NOT_FOUND, NULL);
  else if (size > SOLVENT_MAX_FILE_BYTES)
    respond_with_words (message, SOUP_STATUS_REQUEST_ENTITY_TOO_LARGE, _ ("That file is too large"),
                        _ ("Choose a screenshot of the level."));
  else if (posts && is_receiving (self))
    respond_with_words (message, SOUP_STATUS_CONFLICT, _ ("Another picture is on its way"),
                        _ ("Send this one again in a moment."));
  else
    {
      connection->uploads = posts;
      enter (self, SOLVENT_LINK_VISITED, self->times.expiry);
      return;
    }
  solvent_connection_refuse (connection, message);
}

static void
on_body (SolventConnection *connection, SoupServerMessage *message)
{
  SolventLink *self = connection->owner;
  const char *name = get_name (self, message);
  int card = find_card (self, name);

  if (soup_server_message_get_method (message) == SOUP_METHOD_POST)
    take_picture (self, message);
  else if (*name == '\0')
    respond_with_page (self, message);
  else if (card >= 0)
    respond (message, SOUP_STATUS_OK, "image/png",
             solvent_reply_draw_card (self->served, card / 2, card % 2));
}

static gboolean
on_incoming (GSocket *listener, GIOCondition condition, SolventLink *self)
{
  solvent_connection_accept (listener,
                             &(SolventConnection){ on_headers, on_body, self, &self->connections,
                                                   (gint64) (self->times.patience * 1e6) });
  return G_SOURCE_CONTINUE;
}

static void
on_timer (gpointer data)
{
  SolventLink *self = data;

  if (self->phase == SOLVENT_LINK_NEW)
    enter (self, SOLVENT_LINK_OVERDUE, self->times.expiry - self->times.overdue);
  else
    g_atomic_int_set (&self->has_ended, TRUE);
}

static gpointer
serve (gpointer data)
{
  SolventLink *self = data;
  g_autoptr (GSource) incoming = g_socket_create_source (self->listener, G_IO_IN, NULL);

  g_main_context_push_thread_default (self->context);
  g_source_set_callback (incoming, G_SOURCE_FUNC (on_incoming), self, NULL);
  g_source_attach (incoming, self->context);
  enter (self, SOLVENT_LINK_NEW, self->times.overdue);
  while (!g_atomic_int_get (&self->has_ended))
    g_main_context_iteration (self->context, TRUE);

  g_source_destroy (incoming);
  g_socket_close (self->listener, NULL);
  while (self->connections.head != NULL)
    solvent_connection_free (self->connections.head->data);
  g_main_context_pop_thread_default (self->context);
  enter (self, SOLVENT_LINK_EXPIRED, 0);
  return NULL;
}

SolventLink *
solvent_link_new (const char *address,
                  SolventLinkTimes times,
                  GDestroyNotify changed,
                  gpointer data,
                  GError **error)
{
  g_autoptr (GSocketAddress) any_port = g_inet_socket_address_new_from_string (address, 0);
  g_autoptr (GSocket) listener =
      g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);
  g_autoptr (GSocketAddress) bound = NULL;
  unsigned long long secret[2];
  SolventLink *self;

  if (getentropy (secret, sizeof secret) != 0)
    g_error ("The system has no random source: %s", g_strerror (errno));
  if (listener == NULL)
    return NULL;
  g_socket_set_blocking (listener, FALSE);
  g_socket_set_listen_backlog (listener, 128);
  if (!g_socket_bind (listener, any_port, FALSE, error) || !g_socket_listen (listener, error) ||
      (bound = g_socket_get_local_address (listener, error)) == NULL)
    return NULL;

  self = g_new0 (SolventLink, 1);
  self->host = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (bound));
  self->path = g_strdup_printf ("/%016llx%016llx/", secret[0], secret[1]);
  self->url = g_strconcat ("http://", self->host, self->path, NULL);
  self->times = times;
  self->listener = g_steal_pointer (&listener);
  self->reply =
      solvent_reply_new (SOLVENT_REPLY_DONE, _ ("Stuck on a level?"),
                         _ ("Send a screenshot of it to Solvent, and the moves appear here."));
  self->served = g_atomic_rc_box_acquire (self->reply);
  self->context = g_main_context_new ();
  self->changed = solvent_connection_new_alarm (NULL, changed, data);
  self->timer = solvent_connection_new_alarm (self->context, on_timer, self);
  g_mutex_init (&self->mutex);
  self->thread = g_thread_new ("phone", serve, self);
  return self;
}

void
solvent_link_free (SolventLink *self)
{
  g_atomic_int_set (&self->has_ended, TRUE);
  g_main_context_wakeup (self->context);
  g_thread_join (self->thread);
  g_source_destroy (self->changed);
  g_main_context_unref (self->context);
  g_object_unref (self->listener);
  g_mutex_clear (&self->mutex);
  g_clear_pointer (&self->picture, g_bytes_unref);
  solvent_reply_unref (self->reply);
  solvent_reply_unref (self->served);
  g_free (self->host);
  g_free (self->path);
  g_free (self->url);
  g_free (self);
}

const char *
solvent_link_get_url (SolventLink *self)
{
  return self->url;
}

SolventLinkPhase
solvent_link_get_phase (SolventLink *self, GBytes **picture)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  *picture = self->picture != NULL ? g_bytes_ref (self->picture) : NULL;
  return self->phase;
}

void
solvent_link_reply (SolventLink *self, GBytes *picture, SolventReply *reply)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  gboolean is_last = picture == self->picture;

  solvent_reply_unref (is_last ? self->reply : reply);
  if (is_last)
    self->reply = reply;
}
