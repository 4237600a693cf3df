/* Coaching a player who is stuck: lost positions, undos, the ways on, and games that deal again. */
#include "levels.h"
#include "states.h"

#include "core/water/document/play.h"
#include "core/water/page/headline.h"
#include "core/water/page/state-play.h"
#include "core/water/page/state-retry.h"
#include "core/water/planner/deal-shape.h"

#define MID_GAME "cbc-;babd;cdda;acbd;a---"
#define SAVED "{\"format\": \"solvent\", \"version\": 1, \"puzzle\": \"water\", "
/* One move ago it could be won. */
#define SLIPPED                                                                                    \
  SAVED "\"bottles\": [[\"a\", \"b\", \"c\"], [\"a\", \"c\", \"a\"], [\"b\", \"b\", \"c\"], "      \
        "[\"\", \"\", \"\"]], \"played\": [[2, 4, 1]]}"

/* @moves are pairs of digits. */
static WaterState *
state_after (const char *level, const char *moves, WaterHabits habits)
{
  WaterDocument *document = test_level_new (level);
  WaterState *state;

  for (; *moves != '\0'; moves += 2)
    g_assert_cmpuint (water_play_pour (document, (WaterMove){ moves[0] - '1', moves[1] - '1' }), >,
                      0);
  state = test_state_new (document, WATER_MODE_FOLLOW);
  water_state_retry_set_habits (state, habits);
  return state;
}

static void
assert_says (WaterState *state, const char *title, const char *detail)
{
  g_auto (WaterHeadline) headline = { NULL };

  while (test_state_search (state) != SOLVENT_UNCHANGED)
    ;
  headline = water_headline_make (water_state_get_scene (state));
  assert_contains (headline.title, title);
  assert_contains (headline.spoken, detail);
}

static void
test_mid_game (void)
{
  static const struct
  {
    const char *level;
    gboolean played;
  } cases[] = {
    { MID_GAME, TRUE },           { "aaa;bcb;cbc;---", TRUE }, { "??a;?a-;b--", TRUE },
    { "abc;abc;abc;---", FALSE }, { "ab-;ba-;ab-", FALSE }, /* dealt part full */
    { "ab;ba;cc", FALSE },
  };
  g_autoptr (WaterState) state = state_after (MID_GAME, "", (WaterHabits){ 0 });
  g_autoptr (TestRun) lost = test_run_cli (MID_GAME, "water", "--json", NULL);
  g_autoptr (TestRun) impossible = test_run_cli ("abc;abc;abc;---", "water", "--json", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (WaterDocument) document = test_level_new (cases[i].level);

      g_assert_cmpint (water_deal_shape_shows_moves (&document->level), ==, cases[i].played);
    }
  assert_says (state, "This position is lost", "may well be fine");
  assert_contains (lost->out, "\"mid_game\":true");
  assert_contains (impossible->out, "\"unsolvable\"");
  g_assert_null (strstr (impossible->out, "mid_game"));
}

static void
test_command_line (void)
{
  g_autoptr (TestRun) plain = test_run_cli (SLIPPED, "water", "--json", NULL);
  g_autoptr (TestRun) none = test_run_cli (SLIPPED, "water", "--json", "--undos", "0", NULL);
  g_autoptr (TestRun) some = test_run_cli (SLIPPED, "water", "--json", "--undos", "3", NULL);
  g_autoptr (TestRun) hidden = test_run_cli ("??a;??b;??c;;", "water", "--undos", "3", NULL);
  g_autoptr (TestRun) bad = test_run_cli (SLIPPED, "water", "--undos", "-1", NULL);

  assert_contains (plain->out, "\"restart\":true");
  g_assert_null (strstr (plain->out, "ways_on"));
  g_assert_null (strstr (plain->out, "take_back"));
  assert_contains (none->out, "\"ways_on\":[{\"way\":\"take-back\",\"count\":1,\"chance\":"
                              "\"certain\"},{\"way\":\"add-bottles\"");
  g_assert_null (strstr (none->out, "take_back"));
  assert_contains (some->out, "\"take_back\":1");
  assert_contains (some->out, "\"solved\"");
  g_assert_null (strstr (some->out, "restart"));
  assert_contains (hidden->err, "A win is very likely");
  g_assert_cmpint (bad->status, ==, 2);
}

static void
test_look_and_take_back (void)
{
  g_autoptr (WaterState) state = state_after ("???b;??gy;???g;???r;----", "25", (WaterHabits){ 0 });
  const WaterScene *scene = water_state_get_scene (state);

  assert_says (state, "→", ": Pour");
  g_assert_true (water_state_retry_set_undos (state, 3) & WATER_CHANGED_HABITS);
  assert_says (state, "Undo 1 move", "Go Back");
  g_assert_null (scene->moves);

  water_state_play_go_back (state);
  assert_says (state, "→", ": Pour");
  g_assert_cmpuint (scene->document->played.n_pours, ==, 0);
  g_assert_cmpuint (water_retry_count_undos (scene->document, scene->advice->habits), ==, 2);
  test_level_check_round_trips (scene->document);
  water_state_play_restart (state);
  g_assert_cmpuint (water_retry_count_undos (scene->document, scene->advice->habits), ==, 3);
}

static void
test_ways_on (void)
{
  g_autoptr (WaterState) state =
      state_after ("?ygb;??gr;??gb;?rby;----", "153513414524", (WaterHabits){ 1 });
  const WaterWays *ways = &water_state_get_scene (state)->advice->ways;

  assert_says (state, "This can no longer be won", "more undos than you have");
  g_assert_cmpuint (ways->take_back, >, 1);
  for (WaterWay way = 0; way < WATER_N_WAYS; way++)
    g_assert_true (ways->chances[way] > 0 && ways->chances[way] < WATER_CHANCE_SURE);
  g_assert_cmpfloat (ways->chances[WATER_WAY_ADD_BOTTLES], >, ways->chances[WATER_WAY_TAKE_BACK]);
}

/* The second layer of bottle 1 is learned, the level is restarted, and that layer shows again. */
static WaterState *
state_at_check (void)
{
  WaterState *state = state_after ("??a;??b;??c;---;---", "14", (WaterHabits){ 0 });

  water_state_play_answer (state, 2);
  water_state_play_restart (state);
  test_level_check_round_trips (water_state_get_scene (state)->document);
  g_assert_false (water_state_retry_is_checking (state));
  water_state_play_pick (state, 0);
  water_state_play_pick (state, 3);
  assert_says (state, "Check bottle 1", "");
  return state;
}

static void
test_same_deal (void)
{
  g_autoptr (WaterState) state = state_at_check ();
  const WaterScene *scene = water_state_get_scene (state);

  g_assert_cmpuint (water_state_play_step_by (state, 1), ==, SOLVENT_UNCHANGED);
  water_state_retry_confirm (state);
  assert_says (state, "→", ": Pour");
  assert_level (&scene->document->level, "?ab;??a;??c;---;---");
  g_assert_false (scene->advice->habits.deals_again);
}

static void
test_steps_stop_at_the_check (void)
{
  g_autoptr (WaterState) state = state_after ("?ba;bab;---;---", "", (WaterHabits){ 0 });
  const WaterScene *scene = water_state_get_scene (state);

  water_state_play_restart (state);
  assert_says (state, "→", ": Pour");
  water_state_play_set_step (state, G_MAXUINT);
  g_assert_cmpint (scene->checked, ==, 0);
  g_assert_cmpuint (scene->shown.bottles[0].height, ==, 1);
  water_state_retry_confirm (state);
  g_assert_cmpuint (scene->shown.bottles[0].height, ==, 1);
  water_state_play_set_step (state, G_MAXUINT);
  assert_says (state, "Sorted!", "");
}

static void
test_other_deal (void)
{
  g_autoptr (WaterState) state = state_at_check ();
  g_autoptr (WaterDocument) alike = test_level_new ("??b;??b;??c;---;---");
  g_autoptr (WaterDocument) smaller = test_level_new ("??b;??c;---;---");
  const WaterScene *scene = water_state_get_scene (state);

  g_assert_true (water_retry_is_new_deal (scene->document, alike));
  g_assert_false (water_retry_is_new_deal (scene->document, smaller));

  g_assert_true (water_state_retry_deny (state) & WATER_CHANGED_HABITS);
  assert_says (state, "What showed in bottle 1?", "dealt again");
  assert_level (&scene->shown, "?\?-;??a;??b;c--;---");
  g_assert_false (water_retry_is_new_deal (scene->document, alike));

  /* From now on, a restart forgets. */
  water_state_play_answer (state, 3);
  water_state_play_restart (state);
  assert_says (state, "→", "dealt again");
  assert_level (&scene->shown, "??a;??b;??c;---;---");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/stuck/mid-game", test_mid_game);
  g_test_add_func ("/water/stuck/command-line", test_command_line);
  g_test_add_func ("/water/stuck/look-and-take-back", test_look_and_take_back);
  g_test_add_func ("/water/stuck/ways-on", test_ways_on);
  g_test_add_func ("/water/stuck/same-deal", test_same_deal);
  g_test_add_func ("/water/stuck/steps-stop-at-the-check", test_steps_stop_at_the_check);
  g_test_add_func ("/water/stuck/other-deal", test_other_deal);
  return g_test_run ();
}
