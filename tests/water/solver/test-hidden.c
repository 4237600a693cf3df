#include "playout.h"
#include "reference.h"

#include "core/water/generate/deal.h"
#include "core/water/generate/generator.h"
#include "core/water/planner/hidden.h"
#include "core/water/planner/plan.h"
#include "core/water/planner/sample.h"
#include "core/water/rules/inventory.h"
#include "core/water/rules/obstacle.h"

static void
assert_level (const WaterLevel *level, const char *text)
{
  WaterLevel expected = spell_level (level->rule, text);

  g_assert_cmpmem (level->bottles, sizeof level->bottles, expected.bottles,
                   sizeof expected.bottles);
}

static void
test_deduce (void)
{
  static const char *const cases[][2] = {
    { "??ab|bbab|....", "aaab|bbab|...." },
    { "?aab|?bab|....", "?aab|?bab|...." },   /* one of each, but which is where? */
    { "??|aa|..", "??|aa|.." },               /* a new colour, or more of the same */
    { "a?b|?ba|?b?|...", "a?b|?ba|?b?|..." }, /* one more a, and a whole bottle */
    { "a?b|bab|aaa|...", "aab|bab|aaa|..." }, /* a colour that fills two */
    { "?ab|ab.|..", "?ab|ab.|.." },           /* a short bottle leaves it open */
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      WaterLevel level = spell_level (WATER_RULE_WATER, cases[i][0]);

      g_assert_cmpint (water_hidden_deduce (&level) > 0, ==, strchr (cases[i][1], '?') == NULL);
      assert_level (&level, cases[i][1]);
    }
}

static WaterLevel
hide_some (SolventRandom *random, WaterLevel level, guint one_in)
{
  for (guint i = 0; i < level.n_bottles; i++)
    for (guint j = 0; j < level.bottles[i].height; j++)
      if (solvent_random_below (random, one_in) == 0)
        level.bottles[i].layers[j] = WATER_HIDDEN;
  return level;
}

static void
test_truth_is_never_ruled_out (void)
{
  SolventRandom random = { 1 };

  for (guint n = 0; n < 2000; n++)
    {
      WaterLevel truth = random_level (&random, WATER_RULE_WATER, n % N_SHAPES, 14);
      WaterLevel level = hide_some (&random, truth, 2 + n % 9), filled = level;
      guint64 candidates = water_hidden_get_candidates (&level);
      WaterFilling filling;
      WaterInventory inventory;

      for (guint i = 0; i < level.n_bottles; i++)
        for (guint j = 0; j < level.bottles[i].height; j++)
          {
            WaterColour colour = truth.bottles[i].layers[j];

            if (level.bottles[i].layers[j] == WATER_HIDDEN)
              g_assert_true (candidates >> (water_level_count (&level, colour) > 0 ? colour : 0) &
                             1);
          }

      if (water_sample_draw (&level, &random, &filling))
        {
          water_hidden_fill (&filled, &filling);
          water_inventory_init (&inventory, &filled);
          g_assert_cmpuint (inventory.hidden, ==, 0);
          g_assert_true (water_inventory_may_fit (&inventory));
        }
      else
        g_assert_true (n % N_SHAPES & SHAPE_MIXED_CAPACITIES);

      if (water_hidden_deduce (&level) > 0)
        g_assert_cmpmem (&level, sizeof level, &truth, sizeof truth);
    }
}

static void
test_learning_reaches_the_start (void)
{
  WaterLevel start = spell_level (WATER_RULE_DRAIN, "aa??|b??b|...."), position = start;
  guint bottle, layer;

  g_assert_false (water_hidden_find_exposed (&position, &bottle, &layer));
  water_rules_pour (&position, (WaterMove){ 0, 2 });
  g_assert_true (water_hidden_find_exposed (&position, &bottle, &layer));
  water_hidden_learn (&start, &position, bottle, layer, 2);
  assert_level (&position, "b?..|b??b|aa..");
  assert_level (&start, "aab?|b??b|....");
}

static WaterPlan *
plan_for (WaterRule rule, const char *start_text, const char *position_text)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  WaterLevel start = spell_level (rule, start_text), position = spell_level (rule, position_text);

  return water_plan (&start, &position, budget, NULL);
}

static void
test_verdicts (void)
{
  static const struct
  {
    const char *start, *position;
    WaterRule rule;
    WaterStatus status;
    gboolean restart, moves;
  } cases[] = {
    { "??a|??b|...", NULL, WATER_RULE_WATER, WATER_STATUS_REVEAL, FALSE, TRUE },
    { "??a|?b?|...", NULL, WATER_RULE_WATER, WATER_STATUS_REVEAL, FALSE, FALSE },
    { "?ab|bab|...", NULL, WATER_RULE_WATER, WATER_STATUS_SOLVED, FALSE, TRUE },
    { "?ba|?ab", NULL, WATER_RULE_WATER, WATER_STATUS_UNSOLVABLE, FALSE, FALSE },
    /* It may be sorted already, so it is not lost. */
    { "??a|??b", NULL, WATER_RULE_WATER, WATER_STATUS_REVEAL, FALSE, FALSE },
    /* The hidden top may be what lets the game go on. */
    { "aab?|bba?|cc..|ddc.|ddc.", NULL, WATER_RULE_DRAIN, WATER_STATUS_REVEAL, FALSE, FALSE },
    { "?ba|??b|?dc|??b|...", "?ba|??b|?d.|??b|c..", WATER_RULE_WATER, WATER_STATUS_REVEAL, TRUE,
      TRUE },
    { "aab|cbb|cac|...", "aab|cbb|ca.|c..", WATER_RULE_WATER, WATER_STATUS_SOLVED, TRUE, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *position = cases[i].position != NULL ? cases[i].position : cases[i].start;
      g_autoptr (WaterPlan) plan = plan_for (cases[i].rule, cases[i].start, position);

      g_test_message ("%s", position);
      g_assert_cmpint (plan->solution->status, ==, cases[i].status);
      g_assert_cmpint (plan->restart, ==, cases[i].restart);
      g_assert_cmpint (plan->solution->n_moves > 0, ==, cases[i].moves);
    }
}

/* Whichever layers are hidden, and wherever the player has wandered. */
static void
test_plans_are_sound (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  SolventRandom random = { 2 };
  guint n_restarts = 0, n_unsolvable = 0;

  for (guint n = 0; n < 480; n++)
    {
      WaterLevel truth = random_level (&random, n % 3, n % N_SHAPES, 10);
      WaterLevel start = hide_some (&random, truth, 5), position = start, end;
      g_autoptr (WaterPlan) plan = NULL;

      for (guint i = 0; i < 3; i++)
        random_move (&random, &position);
      plan = water_plan (&start, &position, budget, NULL);
      end = plan->restart ? start : position;
      water_hidden_deduce (&end);
      end = replay (end, plan->solution->moves, plan->solution->n_moves);

      n_restarts += plan->restart;
      n_unsolvable += plan->solution->status == WATER_STATUS_UNSOLVABLE;
      if (plan->solution->status == WATER_STATUS_UNSOLVABLE)
        g_assert_cmpint (reference_solve (&truth), ==, UNSOLVABLE);
      else if (plan->solution->status == WATER_STATUS_SOLVED)
        g_assert_true (water_rules_is_sorted (&end));
      else
        {
          g_assert_cmpint (plan->solution->status, ==, WATER_STATUS_REVEAL);
          g_assert_cmpuint (end.bottles[plan->bottle].layers[plan->layer], ==, WATER_HIDDEN);
          if (plan->solution->n_moves > 0)
            g_assert_cmpuint (water_rules_pouring_colour (&end, plan->bottle), ==, WATER_HIDDEN);
        }
    }
  g_assert_cmpuint (n_restarts, >, 0);
  g_assert_cmpuint (n_unsolvable, >, 0);
}

static void
test_small_spares_end_empty (void)
{
  for (guint i = 0; i < 4; i++)
    {
      WaterLevel level = spell_level (i % 2, "abca|bcab|cabc|..|..|..|..");

      g_assert_true (play_out (&level, PLAYOUT_BURIES | (i / 2 ? PLAYOUT_CARRIES : 0), 0).finished);
    }
}

/* The closed bottle may hold a third colour, and then the second has no bottle of its size. */
static void
test_sealed_bottle_keeps_the_goal (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  WaterLevel level = spell_level (WATER_RULE_WATER, "aaab|????|bb|ba|...|.");
  g_autoptr (WaterPlan) plan = NULL;

  level.obstacles[level.n_obstacles++] = (WaterObstacle){ .bottles = WATER_BIT (1) };
  plan = water_plan (&level, &level, budget, NULL);
  g_assert_cmpint (plan->solution->status, ==, WATER_STATUS_REVEAL);
}

static void
test_every_level_gets_finished (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  guint restarts = 0;

  for (guint i = 0; i < 24; i++)
    {
      WaterRecipe recipe = { i % 3, 5, 4, 1 + i / 18, WATER_DIFFICULTY_HARD, .seed = i };
      WaterLevel level;
      Playout playout;

      g_assert_true (water_generator_deal (&recipe, &level, budget, NULL));
      playout = play_out (&level, PLAYOUT_BURIES | (i % 2 ? PLAYOUT_CARRIES : 0), 0);
      g_assert_true (playout.finished);
      restarts += playout.restarts;
    }
  g_assert_cmpuint (restarts, >, 0);
}

/* The playout itself checks that no more is taken back than is allowed, and that each move is
 * legal. */
static void
test_undos_save_levels (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  guint won_without = 0, won_with = 0;

  for (guint i = 0; i < 12; i++)
    {
      WaterRecipe recipe = { i % 3, 4, 4, 1, WATER_DIFFICULTY_HARD, .seed = i };
      PlayoutGame manner = PLAYOUT_BURIES | PLAYOUT_ONE_TRY | (i % 2 ? PLAYOUT_CARRIES : 0);
      WaterLevel level;

      g_assert_true (water_generator_deal (&recipe, &level, budget, NULL));
      won_without += play_out (&level, manner, 0).finished;
      won_with += play_out (&level, manner, 8).finished;
    }
  g_assert_cmpuint (won_with, >, won_without);
}

static void
test_covered_levels_get_finished (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  WaterLevel shut = spell_level (WATER_RULE_WATER, "aa|bc|..|bc");

  for (guint i = 0; i < 24; i++)
    {
      WaterRecipe recipe = { i % 2,
                             5,
                             4,
                             2,
                             WATER_DIFFICULTY_HARD,
                             .seed = i,
                             .appearances = WATER_BIT (i % WATER_N_APPEARANCES) |
                                            WATER_BIT (WATER_APPEARANCE_CURTAIN) };
      g_autoptr (WaterDocument) dealt = water_deal (&recipe, budget, NULL);

      g_assert_true (
          play_out (&dealt->level, PLAYOUT_COVERS | (i % 3 == 0 ? PLAYOUT_BURIES : 0), 0).finished);
    }

  /* This curtain waits for the colour behind it. */
  shut.obstacles[shut.n_obstacles++] =
      (WaterObstacle){ 1, .until = WATER_UNTIL_COLOUR, .until_colour = 1 };
  g_assert_true (play_out (&shut, PLAYOUT_COVERS, 0).finished);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SolventBudget) budget = solvent_budget_new (cancellable);
  WaterLevel level = spell_level (WATER_RULE_WATER, "??a|??b|...");
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (water_plan (&level, &level, budget, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hidden/deduce", test_deduce);
  g_test_add_func ("/hidden/truth-is-never-ruled-out", test_truth_is_never_ruled_out);
  g_test_add_func ("/hidden/learning-reaches-the-start", test_learning_reaches_the_start);
  g_test_add_func ("/planner/verdicts", test_verdicts);
  g_test_add_func ("/planner/plans-are-sound", test_plans_are_sound);
  g_test_add_func ("/planner/small-spares", test_small_spares_end_empty);
  g_test_add_func ("/planner/sealed-bottle-goal", test_sealed_bottle_keeps_the_goal);
  g_test_add_func ("/planner/every-level-gets-finished", test_every_level_gets_finished);
  g_test_add_func ("/planner/undos-save-levels", test_undos_save_levels);
  g_test_add_func ("/planner/covered-levels-get-finished", test_covered_levels_get_finished);
  g_test_add_func ("/planner/cancel", test_cancel);
  return g_test_run ();
}
