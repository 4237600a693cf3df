#include "phone/connection.h"

#define MAX_CONNECTIONS 32
#define SLOWEST_BYTES_PER_SECOND 32768

static gboolean
ring (GSource *source, GSourceFunc func, gpointer data)
{
  g_source_set_ready_time (source, -1);
  ((GDestroyNotify) G_CALLBACK (func)) (data);
  return G_SOURCE_CONTINUE;
}

GSource *
solvent_connection_new_alarm (GMainContext *context, GDestroyNotify func, gpointer data)
{
  static GSourceFuncs funcs = { .dispatch = ring };
  GSource *source = g_source_new (&funcs, sizeof (GSource));

  g_source_set_callback (source, G_SOURCE_FUNC (func), data, NULL);
  g_source_attach (source, context);
  g_source_unref (source);
  return source;
}

void
solvent_connection_free (SolventConnection *self)
{
  g_queue_remove (self->all, self);
  g_object_unref (self->server);
  g_socket_close (self->socket, NULL);
  g_object_unref (self->socket);
  g_source_destroy (self->deadline);
  g_free (self);
}

static void
end_in (SolventConnection *self, gint64 microseconds)
{
  g_source_set_ready_time (self->deadline, g_get_monotonic_time () + microseconds);
}

static void
add_header (const char *name, const char *value, gpointer text)
{
  g_string_append_printf (text, "%s: %s\r\n", name, value);
}

/* libsoup would send it only after the whole body. Closing at once, with bytes unread, would reset
 * the connection before the other end had the response. */
void
solvent_connection_refuse (SolventConnection *self, SoupServerMessage *message)
{
  g_autoptr (GBytes) body =
      soup_message_body_flatten (soup_server_message_get_response_body (message));
  g_autoptr (GString) text = g_string_new (NULL);
  guint status = soup_server_message_get_status (message);

  g_string_printf (text, "HTTP/1.1 %u %s\r\n", status, soup_status_get_phrase (status));
  soup_message_headers_foreach (soup_server_message_get_response_headers (message), add_header,
                                text);
  g_string_append_printf (text, "Content-Length: %zu\r\n\r\n", g_bytes_get_size (body));
  g_string_append_len (text, g_bytes_get_data (body, NULL), (gssize) g_bytes_get_size (body));
  soup_server_message_pause (message);
  g_socket_send_with_blocking (self->socket, text->str, text->len, FALSE, NULL, NULL);
  g_socket_shutdown (self->socket, FALSE, TRUE, NULL);
  self->is_known = FALSE;
  end_in (self, self->patience / 10);
}

static void
on_headers (SolventConnection *self, SoupServerMessage *message)
{
  SoupMessageHeaders *response = soup_server_message_get_response_headers (message);

  soup_message_headers_clear (response);
  soup_message_headers_append (response, "Connection", "close");
  soup_message_headers_remove (soup_server_message_get_request_headers (message), "Range");
  self->is_known = TRUE;
  self->got_headers (self, message);
}

/* Each piece of a body earns the time that it would take at the slowest rate. */
static void
on_chunk (SolventConnection *self, GBytes *chunk)
{
  gint64 left = g_source_get_ready_time (self->deadline) - g_get_monotonic_time ();
  gint64 earned = (gint64) g_bytes_get_size (chunk) * G_USEC_PER_SEC / SLOWEST_BYTES_PER_SECOND;

  end_in (self, MIN (left + earned, self->patience));
}

static void
on_body (SolventConnection *self, SoupServerMessage *message)
{
  self->uploads = FALSE;
  self->got_body (self, message);
  end_in (self, self->patience);
}

static void
on_disconnected (SolventConnection *self)
{
  self->uploads = FALSE;
  end_in (self, 0);
}

static void
on_started (SolventConnection *self, SoupServerMessage *message)
{
  g_signal_connect_swapped (message, "got-headers", G_CALLBACK (on_headers), self);
  g_signal_connect_swapped (message, "got-chunk", G_CALLBACK (on_chunk), self);
  g_signal_connect_swapped (message, "disconnected", G_CALLBACK (on_disconnected), self);
}

void
solvent_connection_accept (GSocket *listener, const SolventConnection *fields)
{
  g_autoptr (GSocket) socket = g_socket_accept (listener, NULL, NULL);
  g_autoptr (GSocketAddress) local = g_socket_get_local_address (listener, NULL);
  g_autoptr (GSocketAddress) remote = socket ? g_socket_get_remote_address (socket, NULL) : NULL;
  g_autoptr (GSocketConnection) stream = NULL;
  GList *stranger = fields->all->head;
  SolventConnection *self;

  while (stranger != NULL && ((SolventConnection *) stranger->data)->is_known)
    stranger = stranger->next;
  if (fields->all->length == MAX_CONNECTIONS && stranger != NULL)
    solvent_connection_free (stranger->data);
  if (fields->all->length == MAX_CONNECTIONS || remote == NULL)
    return;

  self = g_memdup2 (fields, sizeof *fields);
  self->socket = g_object_ref (socket);
  self->server = soup_server_new ("raw-paths", TRUE, NULL); /* its own, to end along with it */
  self->deadline = solvent_connection_new_alarm (g_main_context_get_thread_default (),
                                                 (GDestroyNotify) solvent_connection_free, self);
  end_in (self, self->patience);
  g_queue_push_tail (self->all, self);
  g_signal_connect_swapped (self->server, "request-started", G_CALLBACK (on_started), self);
  g_signal_connect_swapped (self->server, "request-read", G_CALLBACK (on_body), self);
  stream = g_socket_connection_factory_create_connection (socket);
  soup_server_accept_iostream (self->server, G_IO_STREAM (stream), local, remote, NULL);
}
