/* What the solver says when it cannot finish, and the questions built on it. */
#include "reference.h"

#include "core/water/generate/generator.h"
#include "core/water/planner/rescue.h"

static WaterLevel
deal (WaterRule rule, guint n_colours, guint capacity, guint n_empty, guint64 seed)
{
  WaterLevel level;

  water_generator_shuffle (&(WaterRecipe){ rule, n_colours, capacity, n_empty, .seed = seed },
                           &level);
  return level;
}

/* Whatever cut @partial short, it claims nothing that the @full answer denies. */
static void
assert_honest (const WaterLevel *level, const WaterSolution *partial, const WaterSolution *full)
{
  if (partial->status != WATER_STATUS_LIMIT)
    g_assert_cmpint (partial->status, ==, full->status);
  if (full->status == WATER_STATUS_SOLVED)
    g_assert_cmpuint (partial->lower_bound, <=, full->n_moves);
  if (partial->status == WATER_STATUS_SOLVED)
    assert_sorts (level, partial->moves, partial->n_moves);
  if (partial->shortest)
    g_assert_cmpuint (partial->n_moves, ==, full->n_moves);
}

static void
test_cut_short (void)
{
  guint n_unproved = 0, n_limits = 0;

  for (guint i = 0; i < 18; i++)
    {
      g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
      WaterLevel level = deal (i % 3, 11, 4 + i % 2, 2, i);
      g_autoptr (WaterSolution) full = water_solve (&level, budget, NULL);

      for (guint limit = 1; limit < 100000; limit *= 5)
        {
          g_autoptr (SolventBudget) small = solvent_budget_new (NULL);
          g_autoptr (WaterSolution) few_states = NULL, few_bytes = NULL;

          few_states =
              water_solve_within (&level, (WaterEffort){ .max_states = limit }, budget, NULL);
          assert_honest (&level, few_states, full);

          solvent_budget_set_memory_limit (small, 4 * limit);
          few_bytes = water_solve (&level, small, NULL);
          assert_honest (&level, few_bytes, full);
          g_assert_cmpuint (solvent_budget_get_bytes_left (small), ==, 4 * limit);

          n_unproved += few_states->status == WATER_STATUS_SOLVED && !few_states->shortest;
          n_limits += few_bytes->status == WATER_STATUS_LIMIT;
        }
    }
  g_assert_cmpuint (n_unproved, >, 0);
  g_assert_cmpuint (n_limits, >, 0);
}

static void
test_offers_its_best (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  WaterLevel level = deal (WATER_RULE_BALL, 20, 6, 4, 1);
  g_autoptr (WaterSolution) first = NULL, last = NULL, offer = NULL;

  first = water_solve_within (&level, (WaterEffort){ .any_solution = TRUE }, budget, NULL);
  g_assert_null (solvent_budget_take_offer (budget));

  solvent_budget_set_memory_limit (budget, 2 << 20);
  last = water_solve (&level, budget, NULL);
  offer = solvent_budget_take_offer (budget);
  g_assert_false (last->shortest);
  g_assert_cmpuint (last->lower_bound, >, first->lower_bound);
  g_assert_cmpuint (last->lower_bound, <, last->n_moves);
  g_assert_cmpuint (last->n_moves, <, first->n_moves);
  g_assert_cmpuint (offer->n_moves, ==, last->n_moves);
  assert_sorts (&level, offer->moves, offer->n_moves);
  g_assert_cmpuint (solvent_budget_get_progress (budget).steps, >, 0);
}

static void
test_largest_level (void)
{
  for (guint rule = WATER_RULE_WATER; rule <= WATER_RULE_BALL; rule++)
    {
      g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
      WaterLevel level =
          deal (rule, WATER_MAX_COLOURS, WATER_MAX_LAYERS, WATER_RECIPE_MAX_EMPTY, 1);
      g_autoptr (WaterSolution) solution = water_solve_within (
          &level, (WaterEffort){ .any_solution = TRUE, .max_states = 2000000 }, budget, NULL);

      g_assert_cmpint (solution->status, ==, WATER_STATUS_SOLVED);
      assert_sorts (&level, solution->moves, solution->n_moves);
    }
}

static void
test_stopping (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SolventBudget) budget = solvent_budget_new (cancellable);
  WaterLevel level = deal (WATER_RULE_WATER, 12, 4, 2, 1);
  g_autoptr (WaterSolution) solution = NULL;
  g_autoptr (GError) error = NULL;
  WaterLastWinnable winnable;
  WaterExtraBottles extra;

  solvent_budget_set_time_limit (budget, 0);
  solution = water_solve (&level, budget, NULL);
  g_assert_cmpint (solution->status, ==, WATER_STATUS_LIMIT);
  g_assert_true (water_rescue_count_bottles (&level, &extra, budget, NULL));
  g_assert_cmpint (extra.status, ==, WATER_STATUS_LIMIT);
  g_assert_true (water_rescue_find_last_winnable (&level, 1, &winnable, budget, NULL));
  g_assert_cmpint (winnable.status, ==, WATER_STATUS_LIMIT);

  g_cancellable_cancel (cancellable);
  g_assert_null (water_solve (&level, budget, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (water_rescue_count_bottles (&level, &extra, budget, NULL));
}

/* Both colours need the one tall bottle, however many short ones are added. */
static void
test_no_bottles_help (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  WaterLevel level = spell_level (WATER_RULE_WATER, "aba|ba|b.|..");
  WaterExtraBottles extra;

  g_assert_true (water_rescue_count_bottles (&level, &extra, budget, NULL));
  g_assert_cmpint (extra.status, ==, WATER_STATUS_UNSOLVABLE);
}

static void
test_extra_bottles (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);

  for (guint i = 0; i < 60; i++)
    {
      WaterLevel level = deal (i % 3, 4, 3, i / 3 % 2, i);
      WaterExtraBottles extra;
      guint count = 0;

      g_assert_true (water_rescue_count_bottles (&level, &extra, budget, NULL));
      for (; reference_solve (&level) == UNSOLVABLE; count++)
        water_level_add_bottles (&level, 1);
      g_assert_cmpint (extra.status, ==, WATER_STATUS_SOLVED);
      g_assert_cmpuint (extra.count, ==, count);
      g_assert_true (extra.fewest);
    }
}

static void
test_one_layer_bottle (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  SolventRandom random = { 3 };
  guint n_small = 0;

  for (guint i = 0; i < 300; i++)
    {
      WaterLevel level = random_level (&random, i % 3, SHAPE_MIXED_CAPACITIES, 6), larger;
      WaterExtraBottles extra;

      while (level.bottles[level.n_bottles - 1].height == 0)
        level.bottles[--level.n_bottles].capacity = 0;
      larger = level;
      water_level_add_bottle (&larger, 1);
      g_assert_true (water_rescue_count_bottles (&level, &extra, budget, NULL));
      g_assert_cmpint (extra.small, ==,
                       reference_solve (&level) == UNSOLVABLE &&
                           reference_solve (&larger) != UNSOLVABLE);
      n_small += extra.small && (extra.count != 1 || water_level_usual_capacity (&level) == 1);
    }
  g_assert_cmpuint (n_small, >, 0);
}

/* Nothing leaves the small bottles. With a third extra bottle, their colours must gather. */
static void
test_bottle_that_changes_the_goal (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  WaterLevel level = spell_level (WATER_RULE_WATER, "abca|bcab|cabc|dddd|ee|ee|ff|f|f|g|ggg");
  WaterExtraBottles extra;

  level.obstacles[level.n_obstacles++] =
      (WaterObstacle){ .bottles = WATER_BIT (4) | WATER_BIT (5) | WATER_BIT (6),
                       .kind = WATER_OBSTACLE_RECEIVE_ONLY };
  g_assert_true (water_rescue_count_bottles (&level, &extra, budget, NULL));
  g_assert_cmpint (extra.status, ==, WATER_STATUS_SOLVED);
  g_assert_true (extra.fewest);
  water_level_add_bottles (&level, extra.count);
  g_assert_false (water_rules_must_gather (&level));
  water_level_add_bottles (&level, 3 - extra.count);
  g_assert_true (water_rescue_count_bottles (&level, &extra, budget, NULL));
  g_assert_cmpint (extra.status, ==, WATER_STATUS_UNSOLVABLE);
}

static void
test_rescue_plan (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  WaterLevel level = spell_level (WATER_RULE_WATER, "ab|ba");
  WaterExtraBottles extra;
  g_autoptr (WaterPlan) lost = water_rescue_plan (&level, &level, &extra, budget, NULL);
  g_autoptr (WaterSolution) verdict = solvent_budget_take_offer (budget);
  g_autoptr (WaterPlan) won = NULL;

  g_assert_cmpint (lost->solution->status, ==, WATER_STATUS_UNSOLVABLE);
  g_assert_cmpint (verdict->status, ==, WATER_STATUS_UNSOLVABLE);
  g_assert_cmpint (extra.status, ==, WATER_STATUS_SOLVED);
  g_assert_cmpuint (extra.count, ==, 1);

  water_level_add_bottles (&level, 1);
  won = water_rescue_plan (&level, &level, &extra, budget, NULL);
  g_assert_cmpint (won->solution->status, ==, WATER_STATUS_SOLVED);
  g_assert_cmpint (extra.status, ==, WATER_STATUS_LIMIT);
}

static void
test_last_winnable (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  SolventRandom random = { 1 };
  guint n_spoiled = 0;

  for (guint i = 0; i < 90; i++)
    {
      WaterLevel line[10] = { deal (i % 3, 4, 3, 1, i) };
      WaterLastWinnable winnable;
      int last = G_N_ELEMENTS (line) - 1;

      for (guint j = 1; j < G_N_ELEMENTS (line); j++)
        {
          line[j] = line[j - 1];
          random_move (&random, &line[j]);
        }
      while (last >= 0 && reference_solve (&line[last]) == UNSOLVABLE)
        last--;

      g_assert_true (
          water_rescue_find_last_winnable (line, G_N_ELEMENTS (line), &winnable, budget, NULL));
      g_assert_cmpint (winnable.index, ==, last);
      g_assert_true (winnable.last);
      g_assert_cmpint (winnable.status, ==,
                       last + 1 == G_N_ELEMENTS (line) ? WATER_STATUS_SOLVED
                                                       : WATER_STATUS_UNSOLVABLE);
      n_spoiled += last >= 0 && winnable.status == WATER_STATUS_UNSOLVABLE;
    }
  g_assert_cmpuint (n_spoiled, >, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/cut-short", test_cut_short);
  g_test_add_func ("/solver/offers-its-best", test_offers_its_best);
  g_test_add_func ("/solver/largest-level", test_largest_level);
  g_test_add_func ("/solver/stopping", test_stopping);
  g_test_add_func ("/rescue/no-bottles-help", test_no_bottles_help);
  g_test_add_func ("/rescue/extra-bottles", test_extra_bottles);
  g_test_add_func ("/rescue/one-layer-bottle", test_one_layer_bottle);
  g_test_add_func ("/rescue/bottle-changes-goal", test_bottle_that_changes_the_goal);
  g_test_add_func ("/rescue/plan", test_rescue_plan);
  g_test_add_func ("/rescue/last-winnable", test_last_winnable);
  return g_test_run ();
}
