/* What the Water Sort page decides for its widgets: presses, arriving pictures, and its words. */
#include "levels.h"
#include "states.h"

#include "core/water/document/retry.h"
#include "core/water/generate/deal.h"
#include "core/water/page/best-results.h"
#include "core/water/page/headline.h"
#include "core/water/page/query.h"
#include "core/water/page/state-arrival.h"
#include "core/water/page/state-edit.h"
#include "core/water/page/state-obstacle.h"
#include "core/water/page/state-play.h"
#include "core/water/page/state-pointer.h"
#include "core/water/page/summary.h"

#define LEVEL "abc;cab;bca;---;---"
#define AFTER_TWO_MOVES "abb;ca-;bca;c--;---"
#define OTHER_LEVEL "acb;cab;bca;---;---"

static const WaterSlot nowhere = { WATER_MAX_BOTTLES, WATER_MAX_LAYERS };
static const WaterLevel no_example;

static SolventChanges
press (WaterState *state, guint bottle, guint layer)
{
  return water_state_pointer_press (state, (WaterPress){ { bottle, layer } });
}

static void
test_pressing_pours (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new (LEVEL), WATER_MODE_PLAY);
  const WaterScene *scene = water_state_get_scene (state);

  g_assert_cmpuint (press (state, nowhere.bottle, nowhere.layer), ==, SOLVENT_UNCHANGED);
  press (state, 0, 1);
  water_state_pointer_release (state, (WaterSlot){ 0, 1 });
  water_state_pointer_release (state, nowhere);
  g_assert_cmpint (scene->player->held, ==, 0);
  press (state, 3, WATER_MAX_LAYERS);
  water_state_pointer_release (state, (WaterSlot){ 3, WATER_MAX_LAYERS });

  press (state, 1, 0);
  water_state_pointer_release (state, (WaterSlot){ 0, 2 });
  assert_level (&scene->shown, AFTER_TWO_MOVES);
}

static void
test_pressing_paints (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new (LEVEL), WATER_MODE_EDIT);
  const WaterScene *scene = water_state_get_scene (state);

  g_assert_cmpuint (water_state_pointer_drag (state, (WaterSlot){ 3, 0 }), ==, SOLVENT_UNCHANGED);
  water_state_edit_choose_colour (state, 1);
  press (state, 3, 0);
  g_assert_true (water_state_pointer_drag (state, (WaterSlot){ 3, 2 }) & SOLVENT_CHANGED_FURTHER);
  water_state_pointer_release (state, nowhere);
  water_state_pointer_drag (state, (WaterSlot){ 4, 0 });
  assert_level (&scene->shown, "abc;cab;bca;aaa;---");

  /* With no colour in hand, a click only asks. Typing puts none in hand. */
  water_state_edit_choose_colour (state, 1);
  water_state_edit_type (state, 1);
  press (state, 4, 0);
  g_assert_true (water_state_pointer_release (state, (WaterSlot){ 4, 0 }) &
                 WATER_CHANGED_LAYER_MENU);
  assert_level (&scene->shown, "abc;cab;bca;aaa;---");
}

static void
test_pressing_selects_and_carries (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new (LEVEL), WATER_MODE_EDIT);
  const WaterScene *scene = water_state_get_scene (state);

  water_state_pointer_press (state, (WaterPress){ { 1, 0 }, .modified = TRUE });
  water_state_pointer_release (state, (WaterSlot){ 1, 0 });
  press (state, 3, WATER_MAX_LAYERS);
  g_assert_cmphex (scene->editor->selected, ==, WATER_BIT (1) | WATER_BIT (3));
  press (state, 3, 0);
  g_assert_true (water_state_pointer_release (state, (WaterSlot){ 3, 0 }) &
                 WATER_CHANGED_BOTTLE_MENU);
  assert_level (&scene->shown, LEVEL);

  water_state_put_down (state);
  press (state, 3, WATER_MAX_LAYERS);
  water_state_pointer_release (state, (WaterSlot){ 0, 0 });
  assert_level (&scene->shown, "---;abc;cab;bca;---");
}

static void
test_pressing_corrects_and_answers (void)
{
  WaterDocument *document = test_level_new (LEVEL);
  g_autoptr (WaterState) state = NULL;
  const WaterScene *scene;

  document->picture.doubtful[2] = 1 << 1;
  state = test_state_new (document, WATER_MODE_EDIT);
  scene = water_state_get_scene (state);
  press (state, 2, 1);
  g_assert_cmpint (scene->editor->gesture, ==, WATER_GESTURE_CORRECT);
  water_state_pointer_press (state, (WaterPress){ { 0, 2 }, .secondary = TRUE });
  g_assert_cmpint (scene->editor->gesture, ==, WATER_GESTURE_CORRECT);
  g_assert_cmpuint (scene->editor->cursor.layer, ==, 2);

  water_state_obstacle_add (state, WATER_APPEARANCE_BOX);
  press (state, 2, 1);
  g_assert_cmpuint (scene->shown.obstacles[0].key_bottle, ==, 2);
  g_assert_cmpuint (scene->shown.obstacles[0].key_layer, ==, 1);
  g_assert_cmpuint (scene->shown.bottles[2].layers[1], ==, scene->shown.bottles[0].layers[2]);
}

static void
test_deriving_moves_nothing (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new (LEVEL), WATER_MODE_EDIT);
  WaterScene scene = *water_state_get_scene (state);
  WaterEditor editor = { .cursor = { 40, 9 }, .placing = -1 };

  scene.editor = &editor;
  water_scene_derive (&scene);
  g_assert_cmpuint (editor.cursor.bottle, ==, 40);

  water_state_set_cursor (state, (WaterSlot){ 4, 2 });
  water_state_edit_set_n_bottles (state, 4);
  g_assert_cmpuint (water_state_get_scene (state)->editor->cursor.bottle, ==, 3);
}

static WaterDocument *
picture_new (const char *text)
{
  WaterDocument *document = test_level_new (text);

  document->picture.pixels = solvent_pixels_new (1, 1);
  return document;
}

static WaterJoin *
compare (const WaterState *state)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  WaterComparison *comparison = water_state_arrival_dup_comparison (state);
  WaterJoin *later = water_state_arrival_compare (comparison, budget, NULL);

  water_state_arrival_free_comparison (comparison);
  return later;
}

static void
test_what_may_be_later (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new (LEVEL), WATER_MODE_FOLLOW);
  g_autoptr (WaterDocument) picture = picture_new (AFTER_TWO_MOVES);
  g_autoptr (WaterDocument) text = test_level_new (AFTER_TWO_MOVES);
  g_autoptr (WaterDocument) example = test_level_new (LEVEL);

  g_assert_true (water_state_arrival_may_be_later (state, picture, &no_example));
  g_assert_false (water_state_arrival_may_be_later (state, picture, &example->level));
  g_assert_false (water_state_arrival_may_be_later (state, text, &no_example));
}

static void
test_later_picture (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new (LEVEL), WATER_MODE_PLAY);
  const WaterScene *scene = water_state_get_scene (state);
  g_autoptr (WaterDocument) own = NULL;

  water_state_arrival_begin (state, picture_new (AFTER_TWO_MOVES), FALSE);
  g_assert_false (water_state_arrival_can_overrule (state));
  water_state_play_pick (state, 0);
  g_assert_true (water_state_play_pick (state, 3) & WATER_CHANGED_ARRIVAL);

  water_state_arrival_take_join (state, compare (state));
  assert_level (&scene->shown, AFTER_TWO_MOVES);
  g_assert_null (water_state_arrival_dup_comparison (state));
  g_assert_true (water_state_arrival_can_overrule (state));
  own = water_state_arrival_dup_picture (state);
  assert_level (&own->level, AFTER_TWO_MOVES);

  water_state_play_restart (state);
  g_assert_false (water_state_arrival_can_overrule (state));
}

static void
test_unsure_picture (void)
{
  g_autoptr (WaterState) state =
      test_state_new (test_level_new ("??a;??b;??c;---;---"), WATER_MODE_PLAY);
  const WaterScene *scene = water_state_get_scene (state);

  water_state_arrival_begin (state, picture_new ("?bb;?c-;??c;a--;---"), FALSE);
  g_assert_false (water_state_arrival_take_join (state, compare (state)) & SOLVENT_CHANGED_WORK);
  g_assert_cmpint (scene->open_question, ==, WATER_OPEN_QUESTION_LEVEL);
  g_assert_false (water_scene_is_ready (scene));

  /* Another level leaves this one as it was. */
  water_state_arrival_begin (state, NULL, FALSE);
  g_assert_true (water_scene_is_ready (scene));
  g_assert_cmpint (scene->document->mode, ==, WATER_MODE_PLAY);
  assert_level (&scene->document->level, "??a;??b;??c;---;---");

  water_state_arrival_begin (state, picture_new ("?bb;?c-;??c;a--;---"), FALSE);
  water_state_arrival_take_join (state, compare (state));
  g_assert_true (water_state_arrival_answer_same (state) & SOLVENT_CHANGED_WORK);
  g_assert_cmpint (scene->document->mode, ==, WATER_MODE_PLAY);
  assert_level (&scene->document->level, "?ab;?ca;??c;---;---");
  g_assert_true (water_state_arrival_can_overrule (state));
}

/* What the first picture showed may have been dealt anew, so it awaits the check. */
static void
test_picture_of_restart (void)
{
  g_autoptr (WaterState) state =
      test_state_new (test_level_new ("??a;??b;??c;??d;?a-;e--;---"), WATER_MODE_FOLLOW);
  const WaterScene *scene = water_state_get_scene (state);

  water_state_arrival_begin (state, picture_new ("??a;??b;??c;??d;??e;---;---"), FALSE);
  water_state_arrival_take_join (state, compare (state));
  assert_level (&scene->shown, "??a;??b;??c;??d;?ae;---;---");
  g_assert_true (water_retry_is_unchecked (scene->document));
}

static void
test_other_picture (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new (LEVEL), WATER_MODE_FOLLOW);
  g_autoptr (WaterJoin) insisted = NULL;

  water_state_arrival_begin (state, picture_new (OTHER_LEVEL), FALSE);
  g_assert_null (compare (state));
  water_state_arrival_begin (state, picture_new (OTHER_LEVEL), TRUE);
  insisted = compare (state);
  g_assert_nonnull (insisted);

  /* Opening another document, such as a saved file, ends the comparison. */
  water_state_load (state, picture_new (OTHER_LEVEL));
  g_assert_null (water_state_arrival_dup_comparison (state));
  g_assert_false (water_state_arrival_can_overrule (state));
  water_state_arrival_note_other (state);
  g_assert_true (water_state_arrival_can_overrule (state));
  water_state_load (state, picture_new (OTHER_LEVEL));
  g_assert_false (water_state_arrival_can_overrule (state));
}

static void
assert_says (const WaterState *state, const char *title, WaterTone tone, const char *progress)
{
  g_auto (WaterHeadline) headline = water_headline_make (water_state_get_scene (state));
  g_autofree char *words = water_summary_describe_progress (water_state_get_scene (state));

  g_assert_cmpstr (headline.title, ==, title);
  g_assert_cmpint (headline.tone, ==, tone);
  g_assert_cmpstr (words, ==, progress);
}

static void
test_words (void)
{
  g_autoptr (WaterState) state = test_state_new (test_level_new ("a-;a-;bb"), WATER_MODE_FOLLOW);
  g_autoptr (WaterState) lost =
      test_state_new (test_level_new ("abc;abc;abc;---"), WATER_MODE_FOLLOW);

  assert_says (state, "Solving…", WATER_TONE_QUIET, "Not started");
  g_assert_false (water_query_has_moves (state));
  test_state_search (state);
  water_state_play_step_by (state, 1);
  assert_says (state, "Sorted!", WATER_TONE_GOOD, "Sorted in 1 move");
  water_state_set_mode (state, WATER_MODE_EDIT);
  water_state_edit_paint (state, (WaterSlot){ 2, 1 }, 1, FALSE);
  assert_says (state, "The colours do not add up", WATER_TONE_BAD, "Being edited");
  g_assert_false (water_query_is_valid (state));

  test_state_search (lost);
  assert_says (lost, "No solution", WATER_TONE_BAD, "No solution");
}

static void
test_what_is_new_is_introduced (void)
{
  guint seen = 0;

  for (guint number = 1; number <= 100; number++)
    {
      WaterRecipe recipe = water_deal_get_numbered (number);
      guint traits = recipe.appearances | (guint) recipe.hidden << WATER_N_APPEARANCES;
      WaterDocument *document = test_level_new (LEVEL);
      g_autoptr (WaterState) state = NULL;
      g_auto (WaterHeadline) headline = { NULL };

      document->deal.number = number;
      state = test_state_new (document, WATER_MODE_PLAY);
      headline = water_headline_make (water_state_get_scene (state));
      g_assert_cmpint (g_str_has_prefix (headline.title, "New: "), ==, (traits & ~seen) != 0);
      if (number == 8)
        g_assert_cmpstr (headline.title, ==, "New: Curtain");
      seen |= traits;
    }
}

/* Plays level 7, which one move sorts, by @moves: pairs of bottles. */
static void
assert_best_after (GVariant **results, const char *moves, guint n_hints, const char *expected)
{
  WaterDocument *document = test_level_new ("a-;a-;bb;--");
  g_autoptr (WaterState) state = NULL;
  g_autofree char *text = NULL;
  GVariant *after;

  document->deal.number = 7;
  document->played.n_hints = n_hints;
  state = test_state_new (document, WATER_MODE_PLAY);
  test_state_search (state);
  for (const char *bottle = moves; *bottle != '\0'; bottle++)
    water_state_play_pick (state, *bottle - '1');
  if (water_query_has_won (state))
    g_assert_cmpuint (water_state_play_pick (state, 2), ==, SOLVENT_UNCHANGED);
  if ((after = water_best_results_add (*results, water_state_get_scene (state))) != NULL)
    {
      g_variant_unref (*results);
      *results = g_variant_ref_sink (after);
    }
  text = water_best_results_describe (water_best_results_get (*results, 7));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_best_results (void)
{
  g_autoptr (GVariant) results =
      g_variant_ref_sink (g_variant_new_parsed ("@a{u(uuu)} {3: (9, 0, 9)}"));

  assert_best_after (&results, "14", 0, NULL);
  assert_best_after (&results, "12", 1, "Won in 1 move · 1 hint used");
  assert_best_after (&results, "1442", 0, "Won in 2 moves · 1 would do");
  assert_best_after (&results, "12", 2, "Won in 2 moves · 1 would do");
  g_assert_false (water_best_results_is_perfect (water_best_results_get (results, 7)));
  assert_best_after (&results, "12", 0, "Won in 1 move");
  assert_best_after (&results, "1442", 0, "Won in 1 move");
  g_assert_true (water_best_results_is_perfect (water_best_results_get (results, 7)));
  g_assert_cmpuint (water_best_results_get (results, 3).n_moves, ==, 9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/page/novelty", test_what_is_new_is_introduced);
  g_test_add_func ("/water/page/best-results", test_best_results);
  g_test_add_func ("/water/page/press/pours", test_pressing_pours);
  g_test_add_func ("/water/page/press/paints", test_pressing_paints);
  g_test_add_func ("/water/page/press/selects-and-carries", test_pressing_selects_and_carries);
  g_test_add_func ("/water/page/press/corrects-and-answers", test_pressing_corrects_and_answers);
  g_test_add_func ("/water/page/deriving", test_deriving_moves_nothing);
  g_test_add_func ("/water/page/arrival/may-be-later", test_what_may_be_later);
  g_test_add_func ("/water/page/arrival/later", test_later_picture);
  g_test_add_func ("/water/page/arrival/unsure", test_unsure_picture);
  g_test_add_func ("/water/page/arrival/restart", test_picture_of_restart);
  g_test_add_func ("/water/page/arrival/other", test_other_picture);
  g_test_add_func ("/water/page/words", test_words);
  return g_test_run ();
}
