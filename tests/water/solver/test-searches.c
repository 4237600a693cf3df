/* Each search on its own, so that none can hide another's mistake, against breadth-first search.
 * "-m thorough" tries a hundred times as many levels. */
#include "reference.h"

#include "core/water/generate/generator.h"
#include "core/water/solver/astar.h"
#include "core/water/solver/beam.h"
#include "core/water/solver/homing.h"
#include "core/water/solver/pours.h"

#define NO_CEILING G_MAXUINT16
#define NO_QUOTA G_MAXUINT32

static guint
scale (guint count)
{
  return g_test_thorough () ? 100 * count : count;
}

static int
count_moves (const WaterLevel *level, const GArray *moves)
{
  if (moves == NULL)
    return UNSOLVABLE;
  assert_sorts (level, (const WaterMove *) moves->data, moves->len);
  return (int) moves->len;
}

static int
run_proof (const WaterLevel *level, gboolean judged, SolventBudget *budget)
{
  g_autoptr (GArray) moves = NULL;
  g_auto (WaterAstar) proof;
  WaterAstarResult result;

  water_astar_init (&proof, level, budget);
  proof.screen_from = 0;
  if (!judged)
    g_clear_pointer (&proof.judge, water_digger_free);
  do
    result = water_astar_run (&proof, NO_CEILING, proof.states + 50, &moves);
  while (result == WATER_ASTAR_PAUSED);

  g_assert_cmpint (result, !=, WATER_ASTAR_STOPPED);
  if (moves != NULL)
    g_assert_cmpuint (proof.cost, ==, moves->len);
  return count_moves (level, moves);
}

/* A* without homes, lodgings or any bound but the plainest. */
static int
run_plain_proof (const WaterLevel *level, SolventBudget *budget)
{
  g_autoptr (GArray) moves = NULL;
  g_auto (WaterAstar) plain;

  water_astar_init (&plain, level, budget);
  g_clear_pointer (&plain.judge, water_digger_free);
  g_clear_pointer (&plain.screen, water_screen_free);
  water_space_clear (&plain.space);
  water_space_init (&plain.space, level, FALSE);
  water_astar_run (&plain, NO_CEILING, NO_QUOTA, &moves);
  return count_moves (level, moves);
}

static void
check_beam (const WaterLevel *level, int fewest, SolventBudget *budget)
{
  g_autoptr (GArray) moves = NULL;

  moves = water_beam_search (level, 4, 0, NO_CEILING, budget).moves;
  if (moves != NULL)
    g_assert_cmpint (count_moves (level, moves), >=, fewest);
}

/* Returns the digger's bound, or 0 where it does not apply. */
static int
check_digger (const WaterLevel *level, int fewest, SolventBudget *budget)
{
  g_autoptr (WaterDigger) digger = NULL;
  WaterDigResult result;
  WaterDigOrder order;
  WaterInventory inventory;
  guint waste = 0;

  water_inventory_init (&inventory, level);
  digger = water_digger_new (level, &inventory, budget);
  if (digger == NULL)
    return 0;

  result = water_digger_search (digger, WATER_ANY_WASTE, 0, NO_QUOTA, &order);
  if (!water_inventory_has_only (&inventory, WATER_DIGGING_DECIDES))
    {
      g_assert_true (result == WATER_DIG_FOUND || fewest == UNSOLVABLE);
      return 0;
    }
  g_assert_cmpint (result, ==, fewest == UNSOLVABLE ? WATER_DIG_IMPOSSIBLE : WATER_DIG_FOUND);
  if (fewest == UNSOLVABLE)
    return UNSOLVABLE;

  for (guint variation = 0; variation < 3; variation++)
    {
      g_autoptr (GArray) moves = water_pours_from_digs (level, &order, variation);

      g_assert_cmpint (count_moves (level, moves), >=, fewest);
      while (water_digger_search (digger, waste, variation, NO_QUOTA, &order) != WATER_DIG_FOUND)
        g_assert_cmpint (water_digger_get_bound (digger) + ++waste, <=, fewest);
    }
  g_assert_cmpint (water_digger_get_bound (digger) + waste, <=, fewest);
  return (int) (water_digger_get_bound (digger) + waste);
}

static void
check_all (const WaterLevel *level, int fewest)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (WaterSolution) solution = water_solve (level, budget, NULL);

  g_assert_cmpint (run_proof (level, FALSE, budget), ==, fewest);
  g_assert_cmpint (run_proof (level, TRUE, budget), ==, fewest);
  check_beam (level, fewest, budget);
  check_digger (level, fewest, budget);

  if (fewest == UNSOLVABLE)
    g_assert_cmpint (solution->status, ==, WATER_STATUS_UNSOLVABLE);
  else
    {
      g_assert_cmpint (solution->status, ==, WATER_STATUS_SOLVED);
      g_assert_true (solution->shortest);
      g_assert_cmpint (solution->n_moves, ==, fewest);
      g_assert_cmpint (solution->lower_bound, ==, fewest);
      assert_sorts (level, solution->moves, solution->n_moves);
    }
  g_assert_cmpuint (solvent_budget_get_bytes_left (budget), ==, SOLVENT_MAX_SEARCH_BYTES);
}

static void
test_small_levels (gconstpointer data)
{
  WaterRule rule = GPOINTER_TO_UINT (data);
  SolventRandom random = { rule };
  guint n_levels = scale (800), n_unsolvable = 0;

  for (guint i = 0; i < n_levels; i++)
    {
      Shape shape = i % N_SHAPES;
      guint most = shape & (SHAPE_MIXED_CAPACITIES | SHAPE_DOUBLE_COLOURS) ? 8 : 14;
      WaterLevel level =
          random_level (&random, rule, shape, 4 + solvent_random_below (&random, most));
      int fewest = reference_solve (&level);

      check_all (&level, fewest);
      n_unsolvable += fewest == UNSOLVABLE;
    }
  g_assert_cmpuint (n_unsolvable, >, n_levels / 50);
  g_assert_cmpuint (n_unsolvable, <, n_levels / 2);
}

/* Closing a bottle again, and splitting a pour, only pay where room is very short. Few positions
 * can be reached in such levels, so breadth-first search copes with larger ones. */
static void
test_tight_levels (gconstpointer data)
{
  WaterRule rule = GPOINTER_TO_UINT (data);
  SolventRandom random = { rule };

  for (guint i = 0; i < scale (1000); i++)
    {
      WaterRecipe recipe = { rule, 4 + i % 3, 3 + i / 3 % 3, 1, .seed = i };
      WaterLevel level;

      water_generator_shuffle (&recipe, &level);
      for (guint j = solvent_random_below (&random, 3); j > 0; j--)
        random_move (&random, &level);
      check_all (&level, reference_solve (&level));
    }
}

/* Every kind and condition, with and without whole pours, in every shape of level. */
static void
test_obstacles (gconstpointer data)
{
  WaterRule rule = GPOINTER_TO_UINT (data);
  SolventRandom random = { rule };
  guint n_levels = scale (1200), n_unsolvable = 0, n_longer = 0;

  for (guint i = 0; i < n_levels; i++)
    {
      Shape shape = i / 2 % N_SHAPES * (i % 2);
      WaterLevel level =
          random_level (&random, rule, shape, 5 + solvent_random_below (&random, shape ? 5 : 8));
      int unhindered = reference_solve (&level), fewest;

      level.whole_pours = solvent_random_below (&random, 4) == 0;
      for (guint n = !level.whole_pours + solvent_random_below (&random, 3); n > 0; n--)
        add_random_obstacle (&random, &level);
      fewest = reference_solve (&level);

      check_all (&level, fewest);
      n_unsolvable += fewest == UNSOLVABLE;
      n_longer += fewest > unhindered;
    }
  g_assert_cmpuint (n_unsolvable, >, n_levels / 10);
  g_assert_cmpuint (n_longer, >, n_levels / 50);
}

/* Small spares and tall bottles, in which a colour could be left spread. */
static void
test_spares (gconstpointer data)
{
  WaterRule rule = GPOINTER_TO_UINT (data);
  SolventRandom random = { rule };
  guint n_levels = scale (400), n_gathering = 0;

  for (guint i = 0; i < n_levels; i++)
    {
      WaterLevel level = random_level_with_spares (&random, rule, 4 + i % 4);

      level.whole_pours = i % 5 == 0;
      if (i % 3 == 0)
        add_random_obstacle (&random, &level);
      for (guint n = solvent_random_below (&random, 3); n > 0; n--)
        random_move (&random, &level);
      check_all (&level, reference_solve (&level));
      n_gathering += water_rules_must_gather (&level);
    }
  g_assert_cmpuint (n_gathering, >, n_levels / 2);
  g_assert_cmpuint (n_gathering, <, n_levels);
}

static void
test_goal (void)
{
  static const struct
  {
    const char *position;
    gboolean won;
  } cases[] = {
    { "aaaa|bbbb|..|..", TRUE }, { "aaaa|....|bb|bb", FALSE },
    { "aa|aa|bb|..", TRUE },     { "aa|aa|bb|....", FALSE },
    { "..|..|bb|aaaa", TRUE },   { "aaaa|bb|bb", TRUE }, /* one bottle of four for two colours */
    { "aaaa|??|..|..", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      WaterLevel level = spell_level (WATER_RULE_WATER, cases[i].position);

      g_assert_cmpint (water_rules_is_sorted (&level), ==, cases[i].won);
    }
}

/* Too large for breadth-first search, so A* without homes or lodgings is the measure. */
static void
test_homes_among_obstacles (gconstpointer data)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  WaterRule rule = GPOINTER_TO_UINT (data);
  SolventRandom random = { rule };

  for (guint i = 0; i < scale (300); i++)
    {
      WaterRecipe recipe = { rule, 4 + i % 3, 3 + i / 3 % 2, 2, .seed = i };
      WaterLevel level;

      water_generator_shuffle (&recipe, &level);
      level.whole_pours = i % 5 == 0;
      for (guint n = 1 + i % 4; n > 0; n--)
        add_random_obstacle (&random, &level);

      check_all (&level, run_plain_proof (&level, budget));
    }
}

/* The bound at its full reach, on deals and on positions a few moves on. */
static void
test_homing_bound (void)
{
  SolventRandom random = { 1 };
  guint n_levels = scale (600), n_stronger = 0;

  for (guint i = 0; i < n_levels; i++)
    {
      guint n_empty = i % 6 == 0 ? 2 : 1;
      WaterRecipe recipe = { WATER_RULE_BALL, n_empty > 1 ? 3 : 3 + i % 5, 3 + i / 6 % 2, n_empty,
                             .seed = i };
      WaterFormId state[WATER_MAX_STATE];
      g_auto (WaterSpace) space;
      WaterLevel level;
      guint64 work = 0;
      guint plain;
      int fewest;

      water_generator_shuffle (&recipe, &level);
      for (guint n = solvent_random_below (&random, 8); n > 0; n--)
        random_move (&random, &level);
      fewest = reference_solve (&level);
      water_space_init (&space, &level, TRUE);
      plain = water_space_start (&space, state);
      if (fewest == UNSOLVABLE)
        continue;

      g_assert_cmpint (water_homing_bound (&space, state, fewest, WATER_HOMING_MAX_REACH, &work),
                       <=, fewest);
      n_stronger +=
          water_homing_bound (&space, state, plain, WATER_HOMING_MAX_REACH, &work) > plain;
    }
  g_assert_cmpuint (n_stronger, >, n_levels / 20);
}

/* Lodgings that must be closed, and anchors that must be uprooted, take levels too large for
 * breadth-first search. */
static void
test_homing_against_plain (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  SolventRandom random = { 2 };

  for (guint i = 0; i < scale (120); i++)
    {
      WaterRecipe recipe = { WATER_RULE_BALL, 5 + i % 4, 4 + i / 4 % 3, 2, .seed = i };
      WaterLevel level;

      water_generator_shuffle (&recipe, &level);
      for (guint n = i % 3 * 4; n > 0; n--)
        random_move (&random, &level);
      g_assert_cmpint (run_proof (&level, TRUE, budget), ==, run_plain_proof (&level, budget));
    }
}

/* At a phone game's size the two exact searches, which share no pruning, check each other. */
static void
test_digger_against_proof (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  guint n_levels = scale (200), n_tight = 0;

  for (guint i = 0; i < n_levels; i++)
    {
      WaterRecipe recipe = { WATER_RULE_WATER, 7 + i % 6, 4 + i / 6 % 4, 2, .seed = i };
      WaterLevel level;
      int fewest;

      water_generator_shuffle (&recipe, &level);
      fewest = run_proof (&level, FALSE, budget);
      check_all (&level, fewest);
      n_tight += check_digger (&level, fewest, budget) == fewest;
    }
  g_assert_cmpuint (n_tight, >, n_levels * 3 / 4);
  g_assert_cmpuint (n_tight, <, n_levels);
}

static void
add_for_rule (const char *name, WaterRule rule, GTestDataFunc test)
{
  g_autofree char *path =
      g_strdup_printf ("/searches/%s/%s", name, water_level_rule_to_string (rule));

  g_test_add_data_func (path, GUINT_TO_POINTER (rule), test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint rule = WATER_RULE_WATER; rule <= WATER_RULE_DRAIN; rule++)
    {
      add_for_rule ("small", rule, test_small_levels);
      add_for_rule ("tight", rule, test_tight_levels);
      add_for_rule ("obstacles", rule, test_obstacles);
      add_for_rule ("spares", rule, test_spares);
      if (rule != WATER_RULE_DRAIN)
        add_for_rule ("homes-among-obstacles", rule, test_homes_among_obstacles);
    }
  g_test_add_func ("/searches/homing/bound", test_homing_bound);
  g_test_add_func ("/searches/homing/against-plain", test_homing_against_plain);
  g_test_add_func ("/searches/goal", test_goal);
  g_test_add_func ("/searches/digger-against-proof", test_digger_against_proof);
  return g_test_run ();
}
