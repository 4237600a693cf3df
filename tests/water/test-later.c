#include "levels.h"
#include "states.h"

#include "core/water/document/play.h"
#include "core/water/later/later-picture.h"
#include "core/water/page/state-play.h"
#include "core/water/rules/rules.h"

static WaterJoin *
join (const WaterDocument *open, const char *text, gboolean insists)
{
  g_autoptr (WaterDocument) later = test_level_new (text);
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);

  return water_later_picture_join (open, later, insists, budget, NULL);
}

static WaterDocument *
take (const WaterDocument *open, const char *text, gboolean insists)
{
  g_autoptr (WaterJoin) joined = join (open, text, insists);

  return joined != NULL ? g_steal_pointer (&joined->document) : NULL;
}

static void
test_proved_layers (void)
{
  g_autoptr (WaterDocument) open = test_level_new ("??a;??b;??c;---;---");
  g_autoptr (WaterDocument) seen = take (open, "?bb;?c-;??c;a--;---", FALSE);
  g_autoptr (WaterDocument) impossible = take (open, "?b-;?c-;??a;c--;b--", FALSE);

  assert_level (&seen->level, "?ab;?ca;??c;---;---");
  g_assert_cmpuint (seen->played.n_pours, ==, 2);
  g_assert_cmpuint (seen->played.n_inferred, ==, 2);
  g_assert_null (impossible);
}

static void
test_slip (void)
{
  static const WaterMove line[] = { { 0, 3 }, { 1, 0 }, { 2, 1 } };
  g_autoptr (WaterDocument) open = test_level_new ("abc;cab;bca;---;---");
  g_autoptr (WaterDocument) slipped = NULL, followed = NULL;

  water_play_follow (open, line, G_N_ELEMENTS (line), 2);
  followed = take (open, "abb;ca-;bca;c--;---", FALSE);
  g_assert_cmpuint (followed->played.n_pours, ==, 2);
  g_assert_cmpuint (followed->played.n_inferred, ==, 0);

  slipped = take (open, "abb;ca-;bc-;c--;a--;-", FALSE);
  g_assert_cmpuint (slipped->level.n_bottles, ==, 6);
  g_assert_cmpuint (slipped->played.n_inferred, ==, 3);
  g_assert_cmpmem (&slipped->played.pours[2].move, 2, "\2\4", 2);
}

static void
test_another_level (void)
{
  g_autoptr (WaterDocument) open = test_level_new ("abc;cab;bca;---;---");
  g_autoptr (WaterDocument) forced = take (open, "acb;cab;bca;---;---", TRUE);
  WaterLevel position;

  g_assert_null (take (open, "acb;cab;bca;---;---", FALSE));
  g_assert_null (take (open, "abc;cab;bca;---;---;---;---;---", TRUE));
  water_play_get_position (forced, &position);
  assert_level (&position, "abc;bac;cba;---;---");
  test_level_check_round_trips (forced);
}

static void
test_other_colours (void)
{
  g_autoptr (WaterDocument) open = test_level_new ("? ? Red\n? ? Blue\n? ? Green\n- - -\n");

  g_assert_null (take (open, "? ? Orange\n? ? Purple\n? ? Yellow\n- - -\n", FALSE));
}

static void
test_evidence (void)
{
  g_autoptr (WaterDocument) open = test_level_new ("??a;??b;??c;??d;??e;---;---");
  g_autoptr (WaterJoin) early = join (open, "?e-;??b;??c;??d;??e;a--;---", FALSE);
  g_autoptr (WaterJoin) late = join (open, "?bb;?a-;?dd;?c-;??e;a--;c--", FALSE);
  g_autoptr (WaterJoin) insisted = join (open, "?bb;?a-;?dd;?c-;??e;a--;c--", TRUE);

  g_assert_true (early->sure);
  g_assert_false (late->sure);
  g_assert_true (insisted->sure);
}

/* Either bottle may have been sorted all along, or they may have changed tops. */
static void
test_layers_that_seem_in_place (void)
{
  g_autoptr (WaterDocument) open = test_level_new ("??a;??b;---");
  g_autoptr (WaterDocument) seen = take (open, "aaa;bbb;---", FALSE);

  assert_level (&seen->level, "??a;??b;---");
}

/* No bottle is seen to be finished, so the hidden layer of the first or the second must be. */
static void
test_cover_opened_by_hidden_layer (void)
{
  g_autoptr (WaterDocument) open =
      test_level_new ("# obstacle: closed 3 until colours 1\n???y\n???r\n????\n???b\n----\n----");
  g_autoptr (WaterDocument) seen = take (open, "?yyy;?bbb;??rr;b---;r---;gg--", FALSE);
  WaterLevel position;

  g_assert_cmpuint (seen->level.bottles[2].layers[3], !=, water_palette_find (&seen->palette, "r"));
  water_play_get_position (seen, &position);
  g_assert_cmphex (water_rules_get_standing (&position), ==, 0);
  test_level_check_round_trips (seen);
}

static void
test_earlier_view (void)
{
  g_autoptr (WaterDocument) stuck = test_level_new ("?e-;??b;??c;??d;??e;a--;---;-");
  g_autoptr (WaterJoin) restarted = NULL;

  stuck->level.bottles[0].layers[0] = water_palette_find (&stuck->palette, "c");
  stuck->learned[0] = 1;
  g_assert_null (take (stuck, "b?a;??b;??c;??d;??e;---;---", FALSE)); /* it was dealt again */

  restarted = join (stuck, "??a;??b;??c;??d;??e;---;---", FALSE);
  g_assert_true (restarted->earlier && restarted->sure);
  g_assert_true (water_play_is_at_start (restarted->document));
  assert_level (&restarted->document->level, "abc;??d;??a;??e;??b;---;---");
  g_assert_cmphex (restarted->document->learned[0], ==, 3);
  test_level_check_round_trips (restarted->document);
}

static void
test_restart_without_bought_bottle (void)
{
  g_autoptr (WaterDocument) open = test_level_new ("abc;cab;bca;---;---");
  g_autoptr (WaterDocument) restarted = NULL;

  water_play_pour (open, (WaterMove){ 0, 4 });
  restarted = take (open, "abc;cab;bca;---", FALSE);
  assert_level (&restarted->level, "abc;cab;bca;---");
  g_assert_true (water_play_is_at_start (restarted));
}

static void
test_what_is_under_way (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new ("ab;ba;--"), WATER_MODE_FOLLOW);
  const WaterScene *scene = water_state_get_scene (state);

  test_state_search (state);
  g_assert_cmpint (water_scene_get_activity (scene, FALSE), ==, SOLVENT_ACTIVITY_IDLE);
  g_assert_cmpint (water_scene_get_activity (scene, TRUE), ==, SOLVENT_ACTIVITY_PLAYING);
  water_state_play_set_step (state, 1);
  g_assert_cmpint (water_scene_get_activity (scene, FALSE), ==, SOLVENT_ACTIVITY_PLAYING);
  water_state_play_set_step (state, 3);
  g_assert_cmpint (water_scene_get_activity (scene, TRUE), ==, SOLVENT_ACTIVITY_IDLE);
  water_state_set_mode (state, WATER_MODE_EDIT);
  g_assert_cmpint (water_scene_get_activity (scene, FALSE), ==, SOLVENT_ACTIVITY_BUSY);
}

static void
test_what_is_sure (void)
{
  g_autoptr (WaterDocument) level = test_level_new ("ab;ba;--");
  g_autoptr (WaterDocument) one_colour = test_level_new ("a-;a-;--");

  g_assert_true (water_kind.is_surely_read (level));
  g_assert_false (water_kind.is_surely_read (one_colour));
  level->picture.doubtful[0] = 1;
  g_assert_false (water_kind.is_surely_read (level));
  level->picture.doubtful[0] = 0;
  level->picture.misread = TRUE;
  g_assert_false (water_kind.is_surely_read (level));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/later/proved-layers", test_proved_layers);
  g_test_add_func ("/water/later/slip", test_slip);
  g_test_add_func ("/water/later/another-level", test_another_level);
  g_test_add_func ("/water/later/other-colours", test_other_colours);
  g_test_add_func ("/water/later/evidence", test_evidence);
  g_test_add_func ("/water/later/layers-that-seem-in-place", test_layers_that_seem_in_place);
  g_test_add_func ("/water/later/cover-opened-by-hidden-layer", test_cover_opened_by_hidden_layer);
  g_test_add_func ("/water/later/earlier-view", test_earlier_view);
  g_test_add_func ("/water/later/restart-without-bought-bottle",
                   test_restart_without_bought_bottle);
  g_test_add_func ("/water/later/under-way", test_what_is_under_way);
  g_test_add_func ("/water/later/sure", test_what_is_sure);
  return g_test_run ();
}
