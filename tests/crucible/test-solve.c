#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/crucible/page/solutions.h"
#include "core/crucible/solver/search.h"
#include "core/crucible/solver/sheet-portable.h"
#include "core/crucible/solver/solve.h"
#include "core/crucible/solver/sweep.h"
#include "core/crucible/text/map-text.h"
#include "reference.h"

static void
assert_solves (CrucibleMap *map, CrucibleTrip trip, guint32 loss)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (CrucibleRoute) route = NULL;

  g_assert_true (crucible_solve (map, &trip, budget, &route, NULL));
  assert_route (map, &trip, route, loss);
  g_assert_cmpuint (solvent_budget_get_bytes_left (budget), ==, SOLVENT_MAX_SEARCH_BYTES);
}

/* By the bucket queue alone. */
static void
assert_searches (CrucibleMap *map, CrucibleTrip trip, guint32 loss)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (CrucibleCosts) costs = crucible_search (map, &trip, FALSE, budget, NULL);
  g_autoptr (CrucibleRoute) route = NULL;

  g_assert_true (crucible_costs_trace (costs, &route));
  assert_route (map, &trip, route, loss);
}

static void
test_known_answers (void)
{
  static const struct
  {
    const char *map;
    guint32 losses[CRUCIBLE_PARTS];
  } cases[] = {
    { EXAMPLE_MAP, { 102, 94 } }, { SHORT_LAST_RUN_MAP, { 59, 71 } }, { "7", { 0, 0 } },
    { "912", { 3, NO_ROUTE } },   { "91234", { NO_ROUTE, 10 } },      { "00\n00", { 0, NO_ROUTE } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int part = 1; part <= CRUCIBLE_PARTS; part++)
      {
        g_autoptr (CrucibleMap) map = crucible_map_text_read (cases[i].map, NULL);

        assert_solves (map, crucible_trip_across (map, crucible_runs_for_part (part)),
                       cases[i].losses[part - 1]);
      }
}

static void
compare_with_reference (int rounds, int widest, int tallest, int longest_run)
{
  SolventRandom random = { longest_run + widest };

  for (int round = 0; round < rounds; round++)
    {
      int width = 1 + (int) solvent_random_below (&random, widest);
      int height = 1 + (int) solvent_random_below (&random, tallest);
      g_autoptr (CrucibleMap) map = random_map (&random, width, height);
      CrucibleTrip trip = random_trip (&random, map, longest_run);
      guint32 loss;

      if (round % 2 == 1)
        trip.lapse = 1 + solvent_random_below (&random, CRUCIBLE_LAPSE_RIGHT_AND_DOWN);
      loss = reference_least_loss (map, &trip, NULL, 0);
      assert_solves (map, trip, loss);
      assert_searches (map, trip, loss);
    }
}

static void
test_small_maps (void)
{
  compare_with_reference (4000, 12, 12, 7);
}

static void
test_long_runs (void)
{
  compare_with_reference (150, 90, 8, 60);
  compare_with_reference (150, 7, 90, 60);
  compare_with_reference (30, 45, 45, 50);
}

static void
assert_same_costs (const CrucibleCosts *a, const CrucibleCosts *b)
{
  g_assert_nonnull (a);
  for (int lane = 0; lane < b->lanes; lane++)
    for (CruciblePoint row = { 0, 0 }; row.y < b->map->height; row.y++)
      g_assert_cmpmem (
          a->least + crucible_costs_index (a, row, lane), b->map->width * sizeof (guint32),
          b->least + crucible_costs_index (b, row, lane), b->map->width * sizeof (guint32));
}

/* The sizes straddle the edges of one, two and three sheets. */
static void
test_sweeps_agree_with_search (void)
{
  static const int sides[] = { 1, 17, 141, 143, 144, 145, 256, 279, 285, 286, 330 };
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  SolventRandom random = { 3 };

  for (int round = 0; round < 50; round++)
    {
      int width = sides[solvent_random_below (&random, G_N_ELEMENTS (sides))];
      int height = sides[solvent_random_below (&random, G_N_ELEMENTS (sides))];
      g_autoptr (CrucibleMap) map = round % 2 == 0 ? crucible_map_generate (width, height, round)
                                                   : random_map (&random, width, height);
      CrucibleTrip trip = random_trip (&random, map, CRUCIBLE_SHEET_MAX_RUN);
      g_autoptr (CrucibleCosts) searched = crucible_search (map, &trip, TRUE, budget, NULL);
      g_autoptr (CrucibleCosts) best =
          crucible_sweep (map, &trip, TRUE, crucible_sweep_best_kernel (), budget, NULL);
      g_autoptr (CrucibleCosts) portable =
          crucible_sweep (map, &trip, TRUE, crucible_sheet_portable_settle, budget, NULL);

      /* They may give up on a map of zeros and nines, but never on an ordinary one. */
      if (round % 2 == 0 || best != NULL)
        {
          assert_same_costs (best, searched);
          assert_same_costs (portable, searched);
        }
      assert_solves (map, trip, crucible_costs_at (searched, trip.goal));
    }
}

static void
test_sweeps_give_up_on_a_maze (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (CrucibleMap) map = maze_map (299);
  CrucibleTrip trip = crucible_trip_across (map, crucible_runs_for_part (1));
  g_autoptr (GError) error = NULL;

  g_assert_null (crucible_sweep (map, &trip, FALSE, crucible_sweep_best_kernel (), budget, &error));
  g_assert_no_error (error);
  assert_solves (map, trip, 0);
}

static void
test_scattered_zeros_need_no_second_search (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (CrucibleMap) map = crucible_map_new (200, 200);
  CrucibleTrip trip = crucible_trip_across (map, crucible_runs_for_part (1));
  g_autoptr (CrucibleCosts) costs = NULL;
  g_autoptr (CrucibleRoute) route = NULL;
  SolventRandom random = { 1 };

  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      map->rows[y][x] = solvent_random_below (&random, 5);
  costs = crucible_sweep (map, &trip, FALSE, crucible_sweep_best_kernel (), budget, NULL);
  g_assert_true (crucible_costs_trace (costs, &route));
  assert_route (map, &trip, route, crucible_costs_at (costs, trip.goal));
}

static void
test_costs_past_16_bits (void)
{
  g_autoptr (CrucibleMap) map = crucible_map_new (CRUCIBLE_MAX_SIDE, 2);

  memset (map->rows[0], 9, map->width);
  memset (map->rows[1], 9, map->width);
  /* Turning at every cell takes two steps for each column. */
  assert_solves (map, crucible_trip_across (map, (CrucibleRuns){ 1, 1 }), 9 * 2 * 4095);
  assert_searches (map, crucible_trip_across (map, (CrucibleRuns){ 1, 1 }), 9 * 2 * 4095);
  assert_solves (map, crucible_trip_across (map, (CrucibleRuns){ 1, CRUCIBLE_MAX_RUN }), 9 * 4096);
}

static void
test_budget (void)
{
  g_autoptr (CrucibleMap) map = crucible_map_generate (200, 200, 1);

  for (int longest = 3; longest < 100; longest += 90)
    {
      CrucibleTrip trip = crucible_trip_across (map, (CrucibleRuns){ 1, longest });
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (SolventBudget) budget = solvent_budget_new (cancellable);
      g_autoptr (CrucibleRoute) route = NULL;
      g_autoptr (GError) error = NULL;
      gsize limit = 0;

      /* Memory runs out at each allocation in turn. */
      for (; route == NULL; limit += 30000)
        {
          solvent_budget_set_memory_limit (budget, limit);
          if (!crucible_solve (map, &trip, budget, &route, &error))
            g_assert_error (error, SOLVENT_ERROR, SOLVENT_ERROR_OUT_OF_BUDGET);
          g_assert_cmpuint (solvent_budget_get_bytes_left (budget), ==, limit);
          g_clear_error (&error);
        }
      g_assert_cmpuint (limit, >, sizeof (guint32) * 2 * 200 * 200);
      g_assert_cmpuint (solvent_budget_get_progress (budget).steps, >, 0);

      g_cancellable_cancel (cancellable);
      g_assert_null (crucible_solve_everywhere (map, &trip, budget, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

/* A solutions keeps just what an edit leaves true. */
static void
test_solutions (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (CrucibleMap) map = crucible_map_text_read (EXAMPLE_MAP, NULL);
  g_autoptr (CrucibleMap) painted =
      crucible_map_paint (map, (CruciblePoint){ 1, 0 }, (CruciblePoint){ 1, 0 }, 0);
  CrucibleTrip trip = crucible_trip_across (map, crucible_runs_for_part (2));
  g_autoptr (CrucibleSolutions) blank = crucible_solutions_new (map, &trip, NULL);
  g_autoptr (CrucibleSolutions) whole = crucible_solutions_complete (blank, budget, NULL);
  g_autoptr (CrucibleSolutions) new_goal =
      crucible_solutions_new (map, &(CrucibleTrip){ trip.start, { 5, 5 }, trip.runs }, whole);
  g_autoptr (CrucibleSolutions) new_start =
      crucible_solutions_new (map, &(CrucibleTrip){ { 5, 5 }, trip.goal, trip.runs }, whole);
  g_autoptr (CrucibleSolutions) new_map = crucible_solutions_new (painted, &trip, whole);
  g_autoptr (CrucibleSolutions) offer = solvent_budget_take_offer (budget);

  g_assert_cmpuint (whole->answers[1].route->heat_loss, ==, 102);
  g_assert_true (whole->answers[0].route == whole->answers[2].route);
  g_assert_cmpuint (crucible_costs_at (whole->costs, trip.goal), ==, 94);
  g_assert_cmpuint (crucible_costs_at (whole->costs, trip.start), ==, 0);
  g_assert_true (offer->answers[1].solved);

  g_assert_true (!new_goal->answers[0].solved && new_goal->costs == whole->costs);
  g_assert_true (new_start->answers[1].solved && new_start->costs == NULL);
  g_assert_true (!new_map->answers[1].solved && new_map->costs == NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crucible/solve/known-answers", test_known_answers);
  g_test_add_func ("/crucible/solve/small-maps", test_small_maps);
  g_test_add_func ("/crucible/solve/long-runs", test_long_runs);
  g_test_add_func ("/crucible/solve/sweeps-agree-with-search", test_sweeps_agree_with_search);
  g_test_add_func ("/crucible/solve/sweeps-give-up-on-a-maze", test_sweeps_give_up_on_a_maze);
  g_test_add_func ("/crucible/solve/scattered-zeros", test_scattered_zeros_need_no_second_search);
  g_test_add_func ("/crucible/solve/costs-past-16-bits", test_costs_past_16_bits);
  g_test_add_func ("/crucible/solve/budget", test_budget);
  g_test_add_func ("/crucible/solve/solutions", test_solutions);
  return g_test_run ();
}
