/* What the link turns away. It serves the next request after each. */
#include "client.h"
#include "support.h"

#include "core/base/limits.h"

#include <string.h>

#define REST " HTTP/1.1\r\nHost: HOST\r\n"
#define UPLOAD "POST /SECRET/" REST "Content-Type: multipart/form-data; boundary=cut\r\n"
#define CONTINUE "HTTP/1.1 100"

static void
assert_unharmed (TestLink *self)
{
  test_link_assert_no_picture (self);
  assert_status (test_link_post (self, TEST_PICTURE), 303);
}

static void
assert_not_found (TestLink *self, const char *request)
{
  g_autofree char *response = test_link_ask (self, request);

  g_test_message ("%.*s", (int) strcspn (request, "\r"), request);
  g_assert_cmpstr (response, ==, TEST_NOT_FOUND);
}

/* Returns once the link has read the headers, and waits for the body. */
static GSocket *
begin_upload (TestLink *self)
{
  GSocket *socket =
      test_link_open (self, UPLOAD "Content-Length: 9999\r\nExpect: 100-continue\r\n\r\n");
  char start[sizeof CONTINUE] = "";

  g_socket_receive (socket, start, strlen (CONTINUE), NULL, NULL);
  g_assert_cmpstr (start, ==, CONTINUE);
  return socket;
}

static void
test_other_requests (void)
{
  static const char *const requests[] = {
    "GET /" REST "\r\n",
    "GET /favicon.ico" REST "\r\n",
    "GET /SECRET/x" REST "\r\n",
    "GET /SECRET/?x" REST "\r\n",
    "GET /SECRET/0-0-light.png" REST "\r\n",
    "GET /SECRET/../x" REST "\r\n",
    "GET /SECRET/%2e%2e/x" REST "\r\n",
    "GET /SECRET/" REST "Content-Length: 5\r\n\r\n",
    "HEAD /SECRET/" REST "\r\n",
    "PUT /SECRET/" REST "\r\n",
    "DELETE /SECRET/" REST "\r\n",
    "OPTIONS /SECRET/" REST "\r\n",
    "OPTIONS *" REST "\r\n",
    "POST /SECRET/x" REST "Content-Length: 5\r\n\r\n",
    "POST /" REST "Content-Length: 999999999\r\nExpect: 100-continue\r\n\r\n",
    UPLOAD "Transfer-Encoding: chunked\r\n\r\n",
    "GET /SECRET/ HTTP/1.1\r\nHost: localhost\r\n\r\n",
    "GET /SECRET/ HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n",
    "GET /SECRET/ HTTP/1.0\r\n\r\n",
  };
  g_autoptr (TestLink) self = test_link_new (TEST_LONG_TIMES);

  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    assert_not_found (self, requests[i]);
  g_assert_cmpint (test_link_get_phase (self), ==, SOLVENT_LINK_NEW);
  assert_unharmed (self);
}

/* libsoup answers these itself, before the path is looked at. */
static void
test_not_http (void)
{
  static const char *const requests[] = {
    "GET /SECRET/ HTTP/1.1\r\n\r\n",
    "not a request\r\n\r\n",
  };
  g_autoptr (TestLink) self = test_link_new (TEST_LONG_TIMES);

  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    {
      g_autofree char *response = test_link_ask (self, requests[i]);

      g_assert_cmpstr (strchr (response, ' '), ==, " 400 Bad Request\r\nContent-Length: 0\r\n\r\n");
    }
  assert_unharmed (self);
}

static void
test_wrong_secret (void)
{
  g_autoptr (TestLink) old = test_link_new (TEST_LONG_TIMES);
  g_autoptr (TestLink) self = test_link_new (TEST_LONG_TIMES);
  g_autofree char *stale = g_strdup_printf ("GET %s" REST "\r\n", old->path);

  assert_not_found (self, stale);
  for (gsize i = 1; self->path[i] != '\0'; i++)
    {
      g_autofree char *changed = g_strdup_printf ("GET %s" REST "\r\n", self->path);
      g_autofree char *cut = g_strdup_printf ("GET %.*s" REST "\r\n", (int) i, self->path);

      changed[strlen ("GET ") + i] = self->path[i] == '0' ? '1' : '0';
      assert_not_found (self, changed);
      assert_not_found (self, cut);
    }
  assert_unharmed (self);
}

/* No byte of the body is sent, so the answer cannot have waited for it. */
static void
test_too_large (void)
{
  g_autoptr (TestLink) self = test_link_new (TEST_LONG_TIMES);
  g_autofree char *request =
      g_strdup_printf (UPLOAD "Content-Length: %zu\r\n\r\n", SOLVENT_MAX_FILE_BYTES + 1);
  g_autofree char *response = test_link_ask (self, request);

  assert_status (g_strdup (response), 413);
  assert_contains (response, "That file is too large");
  assert_unharmed (self);
}

static void
test_endless_headers (void)
{
  g_autoptr (TestLink) self = test_link_new (TEST_LONG_TIMES);
  g_autofree char *filler = g_strnfill (1 << 20, 'a');
  g_autofree char *request = g_strconcat ("GET /SECRET/" REST "Filler: ", filler, NULL);
  g_autofree char *response = test_link_ask (self, request);

  g_assert_null (strstr (response, "Solvent"));
  assert_unharmed (self);
}

static void
test_no_picture (void)
{
  g_autoptr (TestLink) self = test_link_new (TEST_LONG_TIMES);

  assert_status (test_link_post (self, "ab;ba;--"), 400);
  assert_status (test_link_post (self, ""), 400);
  assert_status (test_link_ask (self, UPLOAD "Content-Length: 0\r\n\r\n"), 400);
  assert_status (test_link_ask (self, UPLOAD "Content-Length: 9\r\n\r\n--cut\r\nab"), 400);
  assert_status (test_link_ask (self, "POST /SECRET/" REST "Content-Length: 2\r\n\r\nab"), 400);
  assert_unharmed (self);
}

static void
test_one_at_a_time (void)
{
  g_autoptr (TestLink) self = test_link_new (TEST_LONG_TIMES);
  g_autoptr (GSocket) first = begin_upload (self);

  assert_status (test_link_post (self, TEST_PICTURE), 409);
  assert_status (test_link_get (self, ""), 200);

  /* It breaks off. */
  g_socket_shutdown (first, FALSE, TRUE, NULL);
  g_free (test_link_read (first));
  assert_unharmed (self);
}

static void
test_slow (void)
{
  g_autoptr (TestLink) self = test_link_new ((SolventLinkTimes){ 0.2, 600, 6000 });
  g_autoptr (GSocket) silent = test_link_open (self, "");
  g_autoptr (GSocket) halting = test_link_open (self, "GET /SECRET/" REST);
  g_autoptr (GSocket) dripping = test_link_open (self, UPLOAD "Content-Length: 9999\r\n\r\n");
  g_autofree char *to_silent = NULL, *to_halting = NULL;

  /* No pause is as long as the link's patience. */
  for (int sent = 0; g_socket_send (dripping, "a", 1, NULL, NULL) == 1; sent++)
    {
      g_assert_cmpint (sent, <, 2000);
      g_usleep (20 * G_TIME_SPAN_MILLISECOND);
    }
  to_silent = test_link_read (silent);
  to_halting = test_link_read (halting);
  g_assert_cmpstr (to_silent, ==, "");
  g_assert_cmpstr (to_halting, ==, "");
  test_link_assert_no_picture (self);
}

static void
test_a_hundred_at_once (void)
{
  g_autoptr (TestLink) self = test_link_new (TEST_LONG_TIMES);
  g_autoptr (GSocket) phone = begin_upload (self);
  g_autoptr (GPtrArray) crowd = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = 0; i < 100; i++)
    g_ptr_array_add (crowd, test_link_open (self, "GET / HT"));
  assert_status (test_link_get (self, ""), 200);

  /* At most 32 are left, and the phone's is among them. */
  for (int i = 0; i < 100 - 31; i++)
    g_free (test_link_read (crowd->pdata[i]));
  assert_status (test_link_post (self, TEST_PICTURE), 409);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/phone/refusals/other-requests", test_other_requests);
  g_test_add_func ("/phone/refusals/not-http", test_not_http);
  g_test_add_func ("/phone/refusals/wrong-secret", test_wrong_secret);
  g_test_add_func ("/phone/refusals/too-large", test_too_large);
  g_test_add_func ("/phone/refusals/endless-headers", test_endless_headers);
  g_test_add_func ("/phone/refusals/no-picture", test_no_picture);
  g_test_add_func ("/phone/refusals/one-at-a-time", test_one_at_a_time);
  g_test_add_func ("/phone/refusals/slow", test_slow);
  g_test_add_func ("/phone/refusals/a-hundred-at-once", test_a_hundred_at_once);
  return g_test_run ();
}
