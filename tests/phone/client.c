#include "client.h"

#include <string.h>

static void
count_change (gpointer self)
{
  ((TestLink *) self)->n_changes++;
}

TestLink *
test_link_new (SolventLinkTimes times)
{
  TestLink *self = g_new0 (TestLink, 1);
  g_autoptr (GError) error = NULL;
  const char *host;

  self->link = solvent_link_new ("127.0.0.1", times, count_change, self, &error);
  g_assert_no_error (error);
  host = solvent_link_get_url (self->link) + strlen ("http://");
  self->host = g_strndup (host, strcspn (host, "/"));
  self->path = g_strdup (strchr (host, '/'));
  return self;
}

void
test_link_free (TestLink *self)
{
  g_clear_pointer (&self->link, solvent_link_free);
  g_free (self->host);
  g_free (self->path);
  g_free (self);
}

SolventLinkPhase
test_link_get_phase (TestLink *self)
{
  g_autoptr (GBytes) picture = NULL;

  return solvent_link_get_phase (self->link, &picture);
}

void
test_link_assert_no_picture (TestLink *self)
{
  GBytes *picture;

  solvent_link_get_phase (self->link, &picture);
  g_assert_null (picture);
}

GSocket *
test_link_open (TestLink *self, const char *request)
{
  guint port = (guint) g_ascii_strtoull (strchr (self->host, ':') + 1, NULL, 10);
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string ("127.0.0.1", port);
  g_autoptr (GSocket) socket =
      g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
  g_autoptr (GString) text = g_string_new (request);
  gssize count = 0;

  g_string_replace (text, "HOST", self->host, 0);
  g_string_replace (text, "/SECRET/", self->path, 0);
  g_socket_set_timeout (socket, 50);
  if (!g_socket_connect (socket, address, NULL, NULL))
    return NULL;
  for (gsize sent = 0; sent < text->len && count >= 0; sent += count)
    count = g_socket_send (socket, text->str + sent, text->len - sent, NULL, NULL);
  return g_steal_pointer (&socket);
}

char *
test_link_read (GSocket *socket)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  char piece[4096];
  gssize count;

  while ((count = g_socket_receive (socket, piece, sizeof piece, NULL, &error)) > 0)
    g_string_append_len (text, piece, count);
  g_assert_false (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT));
  return g_string_free (text, FALSE);
}

char *
test_link_ask (TestLink *self, const char *request)
{
  g_autoptr (GSocket) socket = test_link_open (self, request);

  return test_link_read (socket);
}

char *
test_link_get (TestLink *self, const char *name)
{
  g_autofree char *request =
      g_strdup_printf ("GET /SECRET/%s HTTP/1.1\r\nHost: HOST\r\n\r\n", name);

  return test_link_ask (self, request);
}

char *
test_link_write_post (const char *file)
{
  g_autofree char *body = g_strconcat (
      "--cut\r\nContent-Disposition: form-data; name=\"picture\"; filename=\"a.png\"\r\n\r\n", file,
      "\r\n--cut--\r\n", NULL);

  return g_strdup_printf ("POST /SECRET/ HTTP/1.1\r\nHost: HOST\r\nContent-Length: %zu\r\n"
                          "Content-Type: multipart/form-data; boundary=cut\r\n\r\n%s",
                          strlen (body), body);
}

char *
test_link_post (TestLink *self, const char *file)
{
  g_autofree char *request = test_link_write_post (file);

  return test_link_ask (self, request);
}
