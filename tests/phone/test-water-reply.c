/* What the phone is told in each state of the Water Sort page. */
#include "levels.h"
#include "states.h"

#include "core/water/page/headline.h"
#include "core/water/page/state-arrival.h"
#include "phone/water-reply.h"

#define LEVEL "abc;cab;bca;---;---"

static GBytes *file;

static WaterDocument *
read_from (GBytes *source, const char *text)
{
  WaterDocument *document = test_level_new (text);

  document->picture.pixels = solvent_pixels_new (1, 1);
  document->picture.pixels->source = g_bytes_ref (source);
  return document;
}

static WaterState *
solve (WaterDocument *document)
{
  WaterState *state = test_state_new (document, WATER_MODE_FOLLOW);

  test_state_search (state);
  return state;
}

static void
assert_no_cards (const WaterState *state, SolventReplyStatus status, const char *title)
{
  g_autoptr (SolventReply) reply = solvent_water_reply (state, file);

  g_assert_cmpstr (reply->title, ==, title);
  g_assert_cmpint (reply->status, ==, status);
  g_assert_cmpuint (reply->cards->len, ==, 0);
}

static void
assert_look (const WaterState *state)
{
  assert_no_cards (state, SOLVENT_REPLY_LOOK, "Look at the computer");
}

static void
test_moves (void)
{
  WaterState *state = test_state_new (read_from (file, "ab;ba;--"), WATER_MODE_FOLLOW);
  g_autoptr (SolventReply) reply = NULL;

  assert_no_cards (state, SOLVENT_REPLY_WORKING, "Solving…");
  test_state_search (state);
  reply = solvent_water_reply (state, file);
  water_state_free (state); /* The link's thread draws the cards whenever it is asked. */

  g_assert_cmpint (reply->status, ==, SOLVENT_REPLY_DONE);
  g_assert_cmpstr (reply->title, ==, "3 moves");
  g_assert_cmpstr (reply->detail, ==, "");
  g_assert_cmpuint (reply->cards->len, ==, 1 + 3);
  for (guint i = 0; i < reply->cards->len; i++)
    {
      g_autoptr (GBytes) light = solvent_reply_draw_card (reply, i, FALSE);
      g_autoptr (GBytes) dark = solvent_reply_draw_card (reply, i, TRUE);

      g_assert_false (g_bytes_equal (light, dark));
    }
}

static void
test_nothing_else_that_is_open (void)
{
  g_autoptr (GBytes) same_content = g_bytes_new_static ("file", 4);
  g_autoptr (WaterState) typed = solve (test_level_new (LEVEL));
  g_autoptr (WaterState) pasted = solve (read_from (same_content, LEVEL));
  g_autoptr (WaterState) replaced = solve (read_from (file, LEVEL));

  assert_look (typed);
  assert_look (pasted);
  water_state_load (replaced, test_level_new (LEVEL));
  test_state_search (replaced);
  assert_look (replaced);
}

static void
test_no_moves (void)
{
  g_autoptr (WaterState) wrong_counts = NULL;
  g_autoptr (WaterState) edited = solve (read_from (file, LEVEL));
  g_autoptr (WaterState) lost = solve (read_from (file, "abab;baba"));
  g_autoptr (WaterState) sorted = solve (read_from (file, "aa;bb;--"));
  g_autoptr (WaterState) asking = NULL;
  WaterDocument *misread = read_from (file, LEVEL), *miscounted = read_from (file, LEVEL);
  g_auto (WaterHeadline) headline = water_headline_make (water_state_get_scene (lost));

  misread->picture.misread = TRUE;
  asking = solve (misread);
  miscounted->level.bottles[0].layers[0] = miscounted->level.bottles[0].layers[1];
  wrong_counts = solve (miscounted);
  water_state_set_mode (edited, WATER_MODE_EDIT);
  assert_look (asking);
  assert_look (wrong_counts);
  assert_look (edited);
  assert_no_cards (lost, SOLVENT_REPLY_LOOK, headline.title);
  assert_no_cards (sorted, SOLVENT_REPLY_DONE, "Sorted!");
}

static void
test_later_picture (void)
{
  g_autoptr (WaterState) state = solve (test_level_new ("ab;ba;--"));
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (SolventReply) reply = NULL;
  WaterComparison *comparison;

  water_state_arrival_begin (state, read_from (file, "a-;ba;b-"), FALSE);
  assert_no_cards (state, SOLVENT_REPLY_WORKING, "Solving…");
  comparison = water_state_arrival_dup_comparison (state);
  water_state_arrival_take_join (state, water_state_arrival_compare (comparison, budget, NULL));
  water_state_arrival_free_comparison (comparison);
  test_state_search (state);
  reply = solvent_water_reply (state, file);
  g_assert_cmpuint (reply->cards->len, ==, 1 + 2);
}

int
main (int argc, char **argv)
{
  file = g_bytes_new_static ("file", 4);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/phone/water/moves", test_moves);
  g_test_add_func ("/phone/water/nothing-else-that-is-open", test_nothing_else_that_is_open);
  g_test_add_func ("/phone/water/no-moves", test_no_moves);
  g_test_add_func ("/phone/water/later-picture", test_later_picture);
  return g_test_run ();
}
