#include "levels.h"
#include "states.h"

#include "core/water/document/edit.h"
#include "core/water/generate/deal.h"
#include "core/water/page/state-edit.h"
#include "core/water/page/state-obstacle.h"
#include "core/water/page/state-play.h"
#include "core/water/rules/rules.h"
#include "core/water/wording/obstacle-wording.h"
#include "core/water/wording/wording.h"

static void
assert_last_obstacle (const WaterScene *scene, const char *expected)
{
  const WaterObstacle *obstacle = &scene->shown.obstacles[scene->shown.n_obstacles - 1];
  g_autofree char *title = water_obstacle_wording_title (obstacle);
  g_autofree char *effect = water_obstacle_wording_effect (obstacle, &scene->document->palette);
  g_autofree char *both = g_strdup_printf ("%s: %s", title, effect);

  g_assert_cmpstr (both, ==, expected);
}

static void
test_placing (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new ("ab;bc;ca;;"), WATER_MODE_EDIT);
  const WaterScene *scene = water_state_get_scene (state);

  water_state_edit_extend_selection (state, WATER_STATE_EDIT_RIGHT);
  water_state_obstacle_add (state, WATER_APPEARANCE_CURTAIN);
  g_assert_true (water_state_edit_type (state, 3) & SOLVENT_CHANGED_FURTHER);
  assert_last_obstacle (scene, "Curtain on 1, 2: Closed until c is finished");
  assert_level (&scene->shown, "ab;bc;ca;--;--");

  water_state_obstacle_add (state, WATER_APPEARANCE_WRAPPED);
  assert_last_obstacle (scene, "Wrapped on 2: Closed until one of bottles 1, 3 is finished");
  water_state_edit_press (state, 0);
  assert_last_obstacle (scene, "Wrapped on 2: Closed until bottle 3 is finished");

  water_state_obstacle_add (state, WATER_APPEARANCE_BOX);
  water_state_obstacle_point (state, (WaterSlot){ 2, 0 });
  assert_last_obstacle (scene,
                        "Key and Box on 1: Closed until the key in layer 1 of bottle 3 is on top");

  water_state_edit_toggle_selected (state, 4);
  water_state_obstacle_add (state, WATER_APPEARANCE_BAG);
  water_state_obstacle_set_number (state, 2);
  assert_last_obstacle (scene, "Numbered Bag on 5: Closed until 2 colours are finished");
  assert_level (&scene->shown, "ab;bc;ca;--;??");
  test_level_check_round_trips (scene->document);

  water_state_obstacle_remove (state, 3);
  assert_level (&scene->shown, "ab;bc;ca;--;--");
}

static void
test_refusal (void)
{
  g_autoptr (WaterState) state = test_state_new (
      test_level_new ("# obstacle: closed 1 until colour c\nab;ba;c-;c-;"), WATER_MODE_PLAY);
  const WaterScene *scene = water_state_get_scene (state);
  g_autofree char *refusal = NULL, *move = NULL;

  water_state_play_pick (state, 0);
  refusal =
      water_wording_refusal (&scene->shown, &scene->document->palette, scene->player->refused);
  g_assert_cmpint (scene->player->held, ==, -1);
  g_assert_cmpstr (refusal, ==, "Curtain on 1: Closed until c is finished");
  move = water_wording_move (scene->document, &scene->shown, (WaterMove){ 2, 3 });
  g_assert_cmpstr (move, ==, "Pour 3 onto 4 (c; opens 1) ×1");
}

static WaterDocument *
cover (WaterDocument *document, guint n_bottles)
{
  for (guint i = 0; i < n_bottles; i++)
    for (guint j = 0; j < document->level.bottles[i].capacity; j++)
      water_edit_set_layer (document, i, j, WATER_HIDDEN);
  return document;
}

static void
test_opened_bottle (void)
{
  g_autoptr (WaterState) state = test_state_new (
      cover (test_level_new ("# obstacle: closed 1, 2 until colour c\nab-;---;cc-;bac;ab-;---"), 2),
      WATER_MODE_PLAY);
  const WaterScene *scene = water_state_get_scene (state);

  water_state_play_pick (state, 3);
  water_state_play_pick (state, 2);
  g_assert_true (scene->question.open && scene->question.may_be_empty);
  water_state_edit_choose_colour (state, WATER_EMPTY);
  water_state_edit_choose_colour (state, 2);
  g_assert_true (scene->question.optional);
  water_state_edit_choose_colour (state, 1);
  g_assert_cmpuint (scene->question.slot.bottle, ==, 1);
  water_state_play_answer_empty (state);
  g_assert_false (scene->question.open);

  water_state_play_restart (state);
  assert_level (&scene->shown, "ab-;---;cc-;bac;ab-;---");
  g_assert_cmphex (scene->remembered[0], ==, 3);
}

/* The app answers its own questions there, so following the advice must win. */
static void
test_numbered_levels (void)
{
  guint appearances = 0;

  for (guint number = 1; number <= 27; number++)
    {
      g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
      WaterRecipe recipe = water_deal_get_numbered (number);
      g_autoptr (WaterState) state =
          test_state_new (water_deal (&recipe, budget, NULL), WATER_MODE_FOLLOW);
      const WaterScene *scene = water_state_get_scene (state);

      test_level_check_round_trips (scene->document);
      g_assert_cmpint (scene->counts.hidden > 0, ==, recipe.hidden);
      for (guint i = 0; i < scene->shown.n_obstacles; i++)
        appearances |= WATER_BIT (water_obstacle_get_appearance (&scene->shown.obstacles[i]));
      for (guint turn = 0; turn < 200 && !water_state_is_finished (state); turn++)
        {
          test_state_search (state);
          if (scene->lost)
            water_state_play_restart (state);
          else
            water_state_play_set_step (state, G_MAXUINT);
        }
      g_assert_true (water_state_is_finished (state));
    }
  g_assert_cmphex (appearances, ==, WATER_BIT (WATER_N_APPEARANCES) - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/obstacle/placing", test_placing);
  g_test_add_func ("/water/obstacle/refusal", test_refusal);
  g_test_add_func ("/water/obstacle/opened-bottle", test_opened_bottle);
  g_test_add_func ("/water/obstacle/numbered-levels", test_numbered_levels);
  return g_test_run ();
}
