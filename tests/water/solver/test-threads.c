/* The search that runs on several cores. This is in the suite for ThreadSanitizer too. */
#include "core/water/generate/generator.h"
#include "core/water/solver/astar.h"

#define NO_CEILING G_MAXUINT16
#define NO_QUOTA G_MAXUINT32
#define FOR_THREADS 33000 /* nodes, from which a batch is shared out */

static WaterLevel
deal (guint n_colours, guint capacity, guint64 seed)
{
  WaterLevel level;

  water_generator_shuffle (&(WaterRecipe){ WATER_RULE_BALL, n_colours, capacity, 3, .seed = seed },
                           &level);
  return level;
}

static void
begin (WaterAstar *search, const WaterLevel *level, guint n_threads, SolventBudget *budget)
{
  water_astar_init (search, level, budget);
  water_screen_free (search->screen);
  search->screen = water_screen_new (&search->space, n_threads);
}

static void
test_same_on_any_machine (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  WaterLevel level = deal (10, 8, 3);
  g_autoptr (GArray) alone = NULL, together = NULL;
  g_auto (WaterAstar) one, many;

  begin (&one, &level, 1, budget);
  begin (&many, &level, 4, budget);
  g_assert_cmpint (water_astar_run (&one, NO_CEILING, NO_QUOTA, &alone), ==, WATER_ASTAR_FOUND);
  g_assert_cmpint (water_astar_run (&many, NO_CEILING, NO_QUOTA, &together), ==, WATER_ASTAR_FOUND);
  g_assert_cmpuint (many.store.length, >, FOR_THREADS);
  g_assert_cmpuint (many.states, ==, one.states);
  g_assert_cmpmem (together->data, together->len * sizeof (WaterMove), alone->data,
                   alone->len * sizeof (WaterMove));
}

static void
test_budget (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SolventBudget) budget = solvent_budget_new (cancellable);
  g_autoptr (SolventBudget) small = solvent_budget_new (NULL);
  WaterLevel level = deal (14, 6, 1);
  g_auto (WaterAstar) cancelled, starved;
  GArray *moves = NULL;
  guint before;

  begin (&cancelled, &level, 3, budget);
  while (cancelled.store.length < FOR_THREADS)
    water_astar_run (&cancelled, NO_CEILING, cancelled.states + 1000, &moves);
  before = cancelled.store.length;
  g_cancellable_cancel (cancellable);
  g_assert_cmpint (water_astar_run (&cancelled, NO_CEILING, NO_QUOTA, &moves), ==,
                   WATER_ASTAR_PAUSED);
  g_assert_cmpuint (cancelled.store.length, <, before + before / 10);

  solvent_budget_set_memory_limit (small, 4 << 20);
  begin (&starved, &level, 3, small);
  g_assert_cmpint (water_astar_run (&starved, NO_CEILING, NO_QUOTA, &moves), ==,
                   WATER_ASTAR_STOPPED);
  g_assert_cmpuint (starved.states, >, FOR_THREADS);
  g_assert_cmpuint (solvent_budget_get_bytes_left (small), ==, 4 << 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/threads/same-on-any-machine", test_same_on_any_machine);
  g_test_add_func ("/threads/budget", test_budget);
  return g_test_run ();
}
