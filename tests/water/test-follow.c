/* Following a whole game: its progress, and stepping back past what was played and answered. */
#include "core/water/document/edit.h"
#include "core/water/generate/deal.h"
#include "core/water/page/headline.h"
#include "core/water/page/state-edit.h"
#include "core/water/page/state-play.h"
#include "core/water/page/summary.h"
#include "levels.h"
#include "states.h"

static void
assert_progress (const WaterScene *scene, const char *steps, const char *remark)
{
  g_autofree char *counted = water_summary_count_steps (scene);
  g_autofree char *remarked = water_summary_remark (scene);

  g_assert_cmpstr (counted, ==, steps);
  g_assert_cmpstr (remarked, ==, remark);
}

static void
pour (WaterState *state, guint from, guint to)
{
  water_state_play_pick (state, from);
  water_state_play_pick (state, to);
}

static void
test_move_is_said_once (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new ("aa-;a--;bbb"), WATER_MODE_PLAY);
  const WaterScene *scene = water_state_get_scene (state);
  g_auto (WaterHeadline) headline = { 0 };

  test_state_search (state);
  assert_progress (scene, "Step 1 of 1", "The fewest possible is 1.");
  pour (state, 0, 1);
  water_state_set_mode (state, WATER_MODE_FOLLOW);
  water_state_play_step_by (state, -1);
  test_state_search (state);

  headline = water_headline_make (scene);
  g_assert_cmpstr (headline.title, ==, "1 → 2");
  g_assert_cmpstr (headline.detail, ==, "a ×2");
  g_assert_cmpstr (headline.spoken, ==, "Step 1 of 1: Pour 1 onto 2 (a) ×2");
}

static void
test_own_pours_count (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new ("ab;ba;;"), WATER_MODE_FOLLOW);
  const WaterScene *scene = water_state_get_scene (state);

  test_state_search (state);
  assert_progress (scene, "Step 1 of 3", "Proved shortest");
  pour (state, 0, 3);
  pour (state, 3, 2);
  test_state_search (state);
  assert_progress (scene, "Step 3 of 4", "Shortest from step 3");
  water_state_play_set_step (state, G_MAXUINT);
  g_assert_cmpfloat (water_summary_get_progress (scene).fraction, ==, 1);

  /* Another pour from an earlier step, and Play, both go on from what is shown. */
  water_state_play_set_step (state, 1);
  assert_level (&scene->shown, "a-;ba;--;b-");
  pour (state, 1, 0);
  g_assert_cmpuint (scene->document->played.n_pours, ==, 2);
  assert_level (&scene->position, "aa;b-;--;b-");
  water_state_play_step_by (state, -1);
  water_state_set_mode (state, WATER_MODE_PLAY);
  assert_level (&scene->position, "a-;ba;--;b-");
}

static void
test_back_past_an_answer (void)
{
  g_autoptr (WaterState) state =
      test_state_new (test_level_new ("??a;??b;??c;;"), WATER_MODE_FOLLOW);
  const WaterScene *scene = water_state_get_scene (state);
  g_autoptr (WaterDocument) answered = NULL;

  pour (state, 0, 3);
  water_state_play_answer (state, 1); /* the same colour, which the game left behind */
  test_state_search (state);
  answered = water_document_copy (scene->document);
  g_assert_cmpuint (scene->n_made, ==, 1);

  g_assert_false (water_state_play_step_by (state, -1) & WATER_CHANGED_SEARCH);
  assert_level (&scene->shown, "?aa;??b;??c;---;---");
  g_assert_cmphex (scene->remembered[0], ==, 0);
  g_assert_cmpuint (scene->marked->to, ==, 3);
  g_assert_cmpuint (water_scene_get_pour (scene, &scene->shown, 0).amount, ==, 1);
  g_assert_cmpuint (water_state_play_step_by (state, -1), ==, SOLVENT_UNCHANGED);

  g_assert_true (water_state_play_step_by (state, 1) & WATER_CHANGED_MOTION);
  assert_level (&scene->shown, "?a-;??b;??c;a--;---");
  g_assert_false (scene->question.open);
  g_assert_true (water_document_has_same_work (scene->document, answered));
}

static void
test_entered_layers_are_not_hatched (void)
{
  WaterDocument *document =
      test_level_new ("# obstacle: closed 1 until colour c\nabab;ccc-;c---;????;????;----");
  g_autoptr (WaterState) state = NULL;
  const WaterScene *scene;

  for (guint i = 0; i < 4; i++)
    water_edit_set_layer (document, 0, i, WATER_HIDDEN);
  water_edit_set_layer (document, 3, 3, 1);
  water_edit_set_layer (document, 4, 3, 2);
  state = test_state_new (document, WATER_MODE_FOLLOW);
  scene = water_state_get_scene (state);
  pour (state, 2, 1);
  water_state_play_answer (state, 1);
  water_state_play_answer (state, 2);
  g_assert_cmpuint (scene->question.slot.layer, ==, 1);
  g_assert_cmphex (scene->remembered[0], ==, 0);

  /* A look back puts the question off, and does not drop it. */
  water_state_play_step_by (state, -1);
  g_assert_false (scene->question.open);
  water_state_play_step_by (state, 1);
  g_assert_true (scene->question.open && scene->question.optional);
  water_state_play_answer (state, WATER_HIDDEN);
  g_assert_cmphex (scene->remembered[0], ==, 0);

  water_state_play_restart (state);
  g_assert_cmphex (scene->remembered[0], ==, 0xc);
}

/* Solvent answers its own questions in a level that it dealt. */
static void
test_rough_length (void)
{
  for (guint seed = 1; seed <= 6; seed++)
    {
      g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
      WaterRecipe recipe = { seed % 2 ? WATER_RULE_WATER : WATER_RULE_BALL,
                             7,
                             4,
                             2,
                             WATER_DIFFICULTY_EASY,
                             .seed = seed,
                             .hidden = TRUE };
      g_autoptr (WaterState) state =
          test_state_new (water_deal (&recipe, budget, NULL), WATER_MODE_FOLLOW);
      const WaterScene *scene = water_state_get_scene (state);
      WaterSummaryProgress first;

      test_state_search (state);
      first = water_summary_get_progress (scene);
      g_assert_true (first.is_rough);
      while (!water_state_is_finished (state))
        {
          g_assert_cmpfloat (water_summary_get_progress (scene).fraction, <, 1);
          if (scene->lost)
            water_state_play_restart (state);
          else
            water_state_play_set_step (state, G_MAXUINT);
          test_state_search (state);
        }
      g_assert_cmpfloat_with_epsilon ((double) first.n_steps / scene->n_made, 1, 0.25);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/follow/said-once", test_move_is_said_once);
  g_test_add_func ("/water/follow/own-pours", test_own_pours_count);
  g_test_add_func ("/water/follow/back-past-an-answer", test_back_past_an_answer);
  g_test_add_func ("/water/follow/not-hatched", test_entered_layers_are_not_hatched);
  g_test_add_func ("/water/follow/rough-length", test_rough_length);
  return g_test_run ();
}
