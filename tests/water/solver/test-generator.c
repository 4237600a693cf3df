#include "reference.h"
#include "support.h"

#include "core/base/error.h"
#include "core/water/document/document.h"
#include "core/water/generate/generator.h"
#include "core/water/kind.h"

static WaterLevel
generate (WaterRecipe recipe)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  WaterLevel level;

  g_assert_true (water_generator_deal (&recipe, &level, budget, NULL));
  return level;
}

/* The last three are sizes at which next to no shuffle can be solved. */
static void
test_sizes (void)
{
  static const WaterRecipe recipes[] = {
    { WATER_RULE_WATER, 2, 2, 1 },   { WATER_RULE_BALL, 9, 5, 2 },   { WATER_RULE_DRAIN, 7, 4, 2 },
    { WATER_RULE_WATER, 48, 2, 16 }, { WATER_RULE_WATER, 20, 4, 1 }, { WATER_RULE_BALL, 48, 16, 1 },
    { WATER_RULE_DRAIN, 7, 7, 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (recipes); i++)
    {
      g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
      WaterLevel level = generate (recipes[i]);
      g_autoptr (WaterSolution) solution =
          water_solve_within (&level, (WaterEffort){ .any_solution = TRUE }, budget, NULL);

      g_assert_cmpint (level.rule, ==, recipes[i].rule);
      g_assert_cmpuint (level.n_bottles, ==, recipes[i].n_colours + recipes[i].n_empty);
      for (guint colour = 1; colour <= recipes[i].n_colours; colour++)
        g_assert_cmpuint (water_level_count (&level, colour), ==, recipes[i].capacity);
      g_assert_cmpuint (solution->n_moves, >, recipes[i].n_colours);
      assert_sorts (&level, solution->moves, solution->n_moves);
    }
}

static void
test_difficulty (void)
{
  guint wins[WATER_DIFFICULTY_HARD + 1] = { 0 };

  for (guint seed = 0; seed < 5; seed++)
    for (guint grade = 0; grade < G_N_ELEMENTS (wins); grade++)
      {
        WaterLevel level =
            generate ((WaterRecipe){ WATER_RULE_WATER, 9, 4, 2, grade, .seed = seed });

        wins[grade] += water_generator_rate (&level).wins;
      }
  g_assert_cmpuint (wins[WATER_DIFFICULTY_EASY], >, wins[WATER_DIFFICULTY_MEDIUM]);
  g_assert_cmpuint (wins[WATER_DIFFICULTY_MEDIUM], >, 2 * wins[WATER_DIFFICULTY_HARD]);
}

/* People pass seeds around, so a change here is a change that they notice. */
static void
test_seed_is_stable (void)
{
  WaterLevel level =
      generate ((WaterRecipe){ WATER_RULE_WATER, 5, 4, 2, WATER_DIFFICULTY_HARD, .seed = 7 });
  WaterLevel expected = spell_level (WATER_RULE_WATER, "edcd|cabe|cabc|aade|bebd|....|....");

  g_assert_cmpmem (&level, sizeof level, &expected, sizeof expected);
}

static void
test_budget_never_changes_the_level (void)
{
  g_autoptr (SolventBudget) no_time = solvent_budget_new (NULL);
  g_autoptr (SolventBudget) no_memory = solvent_budget_new (NULL);
  WaterRecipe recipe = { WATER_RULE_WATER, 5, 4, 2 };
  g_autoptr (GError) error = NULL;
  WaterLevel level;

  solvent_budget_set_time_limit (no_time, 0);
  solvent_budget_set_memory_limit (no_memory, 1000);
  g_assert_false (water_generator_deal (&recipe, &level, no_memory, NULL));
  g_assert_false (water_generator_deal (&recipe, &level, no_time, &error));
  g_assert_error (error, SOLVENT_ERROR, SOLVENT_ERROR_OUT_OF_BUDGET);
}

static void
test_cli (void)
{
  WaterLevel level =
      generate ((WaterRecipe){ WATER_RULE_BALL, 6, 5, 3, WATER_DIFFICULTY_EASY, .seed = 9 });
  g_autoptr (TestRun) run =
      test_run_cli (NULL, "generate", "water", "--colours=6", "--capacity=5", "--empty=3",
                    "--rule=ball", "--difficulty=easy", "--seed=9", NULL);
  g_autoptr (WaterDocument) document = test_read_text (&water_kind, run->out, NULL);
  g_autoptr (TestRun) solved = test_run_cli (run->out, "water", NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpmem (&document->level, sizeof level, &level, sizeof level);
  g_assert_cmpint (solved->status, ==, 0);
}

static void
test_cli_refusals (void)
{
  static const char *const options[][2] = {
    { "--colours", "1" }, { "--colours", "49" }, { "--capacity", "17" },     { "--empty", "0" },
    { "--seed", "-1" },   { "--rule", "sand" },  { "--difficulty", "evil" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    {
      g_autoptr (TestRun) run =
          test_run_cli (NULL, "generate", "water", options[i][0], options[i][1], NULL);

      g_assert_cmpint (run->status, ==, 2);
      assert_contains (run->err, options[i][0]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generator/sizes", test_sizes);
  g_test_add_func ("/generator/difficulty", test_difficulty);
  g_test_add_func ("/generator/seed-is-stable", test_seed_is_stable);
  g_test_add_func ("/generator/budget-never-changes-the-level",
                   test_budget_never_changes_the_level);
  g_test_add_func ("/generator/cli", test_cli);
  g_test_add_func ("/generator/cli-refusals", test_cli_refusals);
  return g_test_run ();
}
