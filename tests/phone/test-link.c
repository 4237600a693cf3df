/* What a phone that has the link gets from it, and when the link ends. */
#include "client.h"
#include "support.h"

#include <string.h>

static void
draw_nothing (cairo_t *cr, const DrawTheme *theme, gconstpointer data)
{
}

static SolventReply *
reply_with_card (SolventReplyStatus status, const char *words)
{
  SolventReply *reply = solvent_reply_new (status, words, words);

  g_ptr_array_add (reply->cards, draw_figure_new ((DrawFigure){ 4, 4, draw_nothing }, "", 1));
  g_ptr_array_add (reply->captions, g_strdup (words));
  return reply;
}

static GBytes *
send_picture (TestLink *self)
{
  g_autofree char *response = test_link_post (self, TEST_PICTURE);
  GBytes *picture;

  assert_status (g_strdup (response), 303);
  assert_contains (response, self->path);
  solvent_link_get_phase (self->link, &picture);
  g_assert_cmpmem (g_bytes_get_data (picture, NULL), g_bytes_get_size (picture), TEST_PICTURE,
                   strlen (TEST_PICTURE));
  return picture;
}

static char *
find_card (const char *page, const char *attribute)
{
  const char *name = strstr (page, attribute) + strlen (attribute);

  return g_strndup (name, strcspn (name, "'"));
}

static void
wait_for_phase (TestLink *self, SolventLinkPhase phase)
{
  while (test_link_get_phase (self) != phase)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_secret (void)
{
  g_autoptr (TestLink) one = test_link_new (TEST_LONG_TIMES);
  g_autoptr (TestLink) other = test_link_new (TEST_LONG_TIMES);

  g_assert_true (g_regex_match_simple ("^http://127\\.0\\.0\\.1:[0-9]+/[0-9a-f]{32}/$",
                                       solvent_link_get_url (one->link), 0, 0));
  g_assert_cmpint (strncmp (one->path, other->path, 17), !=, 0);
  g_assert_cmpstr (one->path + 17, !=, other->path + 17);
}

static void
test_first_page (void)
{
  g_autoptr (TestLink) self = test_link_new (TEST_LONG_TIMES);
  g_autofree char *page = test_link_get (self, "");

  assert_status (g_strdup (page), 200);
  assert_contains (page, "Content-Security-Policy: default-src 'none';");
  assert_contains (page, "Cache-Control: no-store\r\n");
  assert_contains (page, "Referrer-Policy: no-referrer\r\n");
  assert_contains (page, "Choose a Screenshot");
  g_assert_false (g_regex_match_simple ("<script|//|<img", page, 0, 0));
  g_assert_cmpint (test_link_get_phase (self), ==, SOLVENT_LINK_VISITED);
  while (self->n_changes == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_cards (void)
{
  g_autoptr (TestLink) self = test_link_new (TEST_LONG_TIMES);
  g_autoptr (GBytes) picture = send_picture (self), next = NULL;
  g_autofree char *waiting = test_link_get (self, "");
  g_autofree char *page = NULL, *light = NULL, *dark = NULL, *card = NULL, *later = NULL;

  assert_contains (waiting, "http-equiv='refresh'");
  g_assert_null (strstr (waiting, "<form"));

  solvent_link_reply (self->link, picture, reply_with_card (SOLVENT_REPLY_DONE, "<b>'&"));
  page = test_link_get (self, "");
  assert_contains (page, "<h1>&lt;b&gt;&apos;&amp;</h1>");
  assert_contains (page, "alt='&lt;b&gt;&apos;&amp;'");
  assert_contains (page, "Next Screenshot");
  g_assert_null (strstr (page, "refresh"));
  light = find_card (page, "src='");
  dark = find_card (page, "srcset='");
  card = test_link_get (self, light);
  assert_contains (card, "\r\n\r\n\x89PNG");
  assert_status (test_link_get (self, dark), 200);

  /* Neither a late reply nor an old card passes for one of the next picture. */
  next = send_picture (self);
  solvent_link_reply (self->link, picture, reply_with_card (SOLVENT_REPLY_DONE, "Late"));
  later = test_link_get (self, "");
  assert_contains (later, "Solving…");
  solvent_link_reply (self->link, next, reply_with_card (SOLVENT_REPLY_DONE, "Next"));
  assert_status (test_link_get (self, ""), 200);
  assert_status (test_link_get (self, light), 404);
}

static void
test_look (void)
{
  g_autoptr (TestLink) self = test_link_new (TEST_LONG_TIMES);
  g_autoptr (GBytes) picture = send_picture (self);
  g_autofree char *page = NULL;

  solvent_link_reply (self->link, picture, solvent_reply_new_pending (TRUE));
  page = test_link_get (self, "");
  assert_contains (page, "Look at the computer");
  assert_contains (page, "Check Again");
  assert_contains (page, "<form");
}

static void
test_stop (void)
{
  g_autoptr (TestLink) self = test_link_new (TEST_LONG_TIMES);
  g_autoptr (GSocket) open = test_link_open (self, "GET /SECRET/ HTTP/1.1\r\n");
  g_autofree char *response = NULL;

  assert_status (test_link_get (self, ""), 200);
  g_clear_pointer (&self->link, solvent_link_free);
  response = test_link_read (open);
  g_assert_cmpstr (response, ==, "");
  g_assert_null (test_link_open (self, ""));
}

static void
test_overdue (void)
{
  g_autoptr (TestLink) self = test_link_new ((SolventLinkTimes){ 600, 0.01, 600 });

  wait_for_phase (self, SOLVENT_LINK_OVERDUE);
  assert_status (test_link_get (self, ""), 200);
  g_assert_cmpint (test_link_get_phase (self), ==, SOLVENT_LINK_VISITED);
}

static void
test_expiry (void)
{
  g_autoptr (TestLink) unvisited = test_link_new ((SolventLinkTimes){ 600, 0.01, 0.02 });
  g_autoptr (TestLink) visited = test_link_new ((SolventLinkTimes){ 600, 600, 0.02 });

  wait_for_phase (unvisited, SOLVENT_LINK_EXPIRED);
  g_assert_null (test_link_open (unvisited, ""));

  g_free (test_link_get (visited, ""));
  wait_for_phase (visited, SOLVENT_LINK_EXPIRED);
  g_assert_null (test_link_open (visited, ""));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/phone/link/secret", test_secret);
  g_test_add_func ("/phone/link/first-page", test_first_page);
  g_test_add_func ("/phone/link/cards", test_cards);
  g_test_add_func ("/phone/link/look", test_look);
  g_test_add_func ("/phone/link/stop", test_stop);
  g_test_add_func ("/phone/link/overdue", test_overdue);
  g_test_add_func ("/phone/link/expiry", test_expiry);
  return g_test_run ();
}
