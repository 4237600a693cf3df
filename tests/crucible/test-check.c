#include "core/base/error.h"
#include "core/crucible/diagnosis/check.h"
#include "core/crucible/solver/solve.h"
#include "core/crucible/text/map-text.h"
#include "reference.h"
#include "support.h"

#define SMALL_MAP "1111\n9991\n9991\n"

static CrucibleCheck *
check (CrucibleMap *map, CrucibleTrip trip, const char *route, GError **error)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);

  return crucible_check (map, &trip, route, CRUCIBLE_POINT_ANY_AXES, budget, error);
}

static CrucibleCheck *
check_small (CrucibleRuns runs, const char *route, GError **error)
{
  g_autoptr (CrucibleMap) map = crucible_map_text_read (SMALL_MAP, NULL);

  return check (map, crucible_trip_across (map, runs), route, error);
}

static void
test_forms (void)
{
  /* Each with a part of the note that it should bring. */
  static const char *const forms[][2] = {
    { "RRRDD" },
    { "rrr\ndd\n" },
    { ">>>vv" },
    { "→→→↓↓" },
    { "EEESS" },
    { "R3 D2" },
    { ">3,v2" },
    { "3R 2D" },
    { "Route: right 3, down 2" },
    { "['R', 'R', 'R', 'D', 'D']" },
    { "[East, East, East, South, South]" },
    { "0,0 1,0 2,0 3,0 3,1 3,2" },
    { "[[0, 0], [3, 0], [3, 2]]" },
    { "(0,0) -> (3,0) -> (3,2)" },
    { "0 0\n3 0\n3 2" },
    { "x: 0, y: 0\nx: 3, y: 0\nx: 3, y: 2" },
    { "(1,0) (3,0) (3,2)", "start cell was added" },
    { "(0,0) (0,3) (2,3)", "read as row,column" },
    { "row,col 0,0 0,3 2,3", "read as row,column" },
    { "(3,2) (3,0) (0,0)", "from its end" },
    { "(1,1) (4,1) (4,3)", "count from 1" },
    { "1>>>\n999v\n999v" },
    { ">>>v\n999v\n9991" },
    { ">>>>\n...v\n...v" },
    { "S > > >\n. . . v\n. . . v" },

    { "[Dir.RIGHT, Dir.RIGHT, Dir.RIGHT, Dir.DOWN, Dir.DOWN]" },
    { "[<D.R: 0>, <D.R: 0>, <D.R: 0>, <D.D: 1>, <D.D: 1>]" },
    { "R -> R -> R -> D -> D" },
    { "path = R x3, D x2" },
    { "Best route:\nRRRDD\nHeat loss: 5" },
    { "// RRRDD" },
    { "[('R', 1), ('R', 2), ('R', 3), ('D', 1), ('D', 2)]", "as one step" },

    { "[(0, 0, 'r', 0), (3, 0, 'r', 3), (3, 2, 'd', 2)]" },
    { "[(0, 0, 0, None), (3, 3, 0, 1), (5, 3, 2, 0)]" },
    { "[((0, 0), (0, 0), 0), ((3, 0), (1, 0), 3), ((3, 2), (0, 1), 2)]" },
    { "(5, [(0, 0), (3, 0), (3, 2)])" },
    { "[(np.int64(0), np.int64(0)), (np.int64(3), np.int64(0)), (np.int64(3), np.int64(2))]" },
    { "[Vec2(0, 0), Vec2(3, 0), Vec2(3, 2)]" },
    { "[{0 0} {3 0} {3 2}]" },
    { "[{\"y\":0,\"x\":0},{\"y\":0,\"x\":3},{\"y\":2,\"x\":3}]", "read as row,column" },
    { "State { cost: 0, at: P { x: 0, y: 0 } }\nState { cost: 3, at: P { x: 3, y: 0 } }\nState { "
      "cost: 5, at: P { x: 3, y: 2 } }" },
    { "Part 1: 5\nstep 0: 0,0 cost 0\nstep 1: 3,0 cost 3\nstep 2: 3,2 cost 5\nTook 0.2 ms" },
    { "step,x,y,loss\n0,0,0,0\n1,3,0,3\n2,3,2,5" },
    { "R (3, 0)\nD (3, 2)", "start cell was added" },
    { "0,0,R,0 3,0,R,3 3,2,D,2" },
    { "# (0, 0)\n# (3, 0)\n# (3, 2)" },
    { "[0j, (3+0j), (3+2j)]" },
    { "[0, 3, (3-2j)]", "negative" },
    { "[(0j, 1, 0), ((3+0j), 1, 3), ((3+2j), 1j, 2)]" },
    { "[(1, 0), (1, 0), (1, 0), (0, 1), (0, 1)]", "as a step" },
    { "[1, 1, 1, 1j, 1j]", "as a step" },

    { "####\n999#\n999#" },
    { "1***\n999*\n999*" },
    { "1...\n999.\n999." },
    { "1111\n...1\n...1" },
    { "1111\n0001\n0001" },
    { "0000\n9990\n9990" },
    { "SRRR\n...D\n...E" },
    { "╶──┐\n999│\n999╵" },
    { "####\n   #\n   #" },
    { "# # # #\n. . . #\n. . . #" },
    { "[1][1][1][1]\n 9  9  9 [1]\n 9  9  9 [1]" },
    { "[['#', '#', '#', '#'],\n ['.', '.', '.', '#'],\n ['.', '.', '.', '#']]" },
    { "1\033[1;31m111\033[0m\n999\033[1;31m1\033[0m\n999\033[1;31m1\033[0m" },
    { "1\\x1b[41m111\\x1b[m\n999\\x1b[41m1\\x1b[m\n999\\x1b[41m1\\x1b[m" },
    { "| 0 | ▶ 1 | ▶ 2 | ▶ 3 |\n|---|---|---|---|\n| 9 | 10 | 11 | ▼ 4 |\n| 18 | 19 | 14 | ▼ 5 |" },
    { "1<<<\n999^\n999^" },
    { "int best;\n/*\n * 1>>>\n * 999v\n * 999v\n */" },
    { "1111\n9991\n9991\n\nRoute:\n1>>>\n999v\n999v\nLoss: 5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (CrucibleCheck) result =
          check_small (crucible_runs_for_part (1), forms[i][0], &error);
      g_autofree char *moves = NULL;

      g_test_message ("form %d", (int) i);
      g_assert_no_error (error);
      moves = crucible_route_to_text (result->route);
      g_assert_cmpstr (moves, ==, "RRRDD");
      g_assert_cmpuint (result->notes->len, ==, forms[i][1] != NULL);
      if (forms[i][1] != NULL)
        assert_contains (result->notes->pdata[0], forms[i][1]);
    }
}

static void
test_unreadable (void)
{
  static const char *const cases[][2] = {
    { "RRXD", "Line 1, column 3: “X” is not a direction" },
    { "3R 2", "Line 1, column 4" },
    { "R99999999999999999999999", "at most" },
    { "(0,0) (1,1)", "Line 1, column 8: No straight line leads to 1,1 from 0,0" },
    { "0,0 1,0 2", "column 9: A cell is two whole numbers" },
    { "##11\n999#\n999#", "The marks do not make one line" },
    { "0,0 1.5,0", "No cell has this number" },
    { "1>>>\n989v\n999v", "Line 2, column 2: The drawing has “8” where the map has 9" },
    { "1>>>1\n999v9\n999v9", "not the size of the map" },
    { "1>1>\n999v\n999v", "breaks off at 1,0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (check_small (crucible_runs_for_part (1), cases[i][0], &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_verdicts (void)
{
  static const struct
  {
    const char *route;
    CrucibleRuns runs;
    const char *id;
    guint step;
    const char *words;
  } cases[] = {
    { "RRRDD", { 1, 3 }, "best", 0, "It loses 5." },
    { "RRDRD", { 1, 3 }, "not-best", 3, "It loses 13; the best legal route loses 5." },
    { "RRRR", { 1, 4 }, "leaves-map", 4, "Step 4, from 3,0" },
    { "RRLD", { 1, 3 }, "reverses", 3, "Step 3, from 2,0" },
    { "RRRDD", { 1, 2 }, "run-too-long", 3, "legal under the limits of part 1" },
    { "RDD", { 2, 3 }, "turns-too-soon", 2, "a run of 1; the minimum is 2" },
    { "RRRDD", { 3, 3 }, "stops-too-soon", 5, "there is no legal route" },
    { "RRRD", { 1, 3 }, "misses-goal", 4, "ends at 3,1, but the goal is at 3,2" },
    { "row,col (0,0) (0,3) (1,3)",
      { 1, 3 },
      "misses-goal",
      4,
      "ends at 1,3, but the goal is at 2,3" },
    { "DDRRR", { 1, 3 }, "not-best", 1, "in the opposite order, it is a best route" },
    { "####\n999#\n999#", { 1, 2 }, "run-too-long", 3, "from 2,0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CrucibleCheck) result = check_small (cases[i].runs, cases[i].route, NULL);
      g_autofree char *words = crucible_check_describe (result);

      g_assert_cmpstr (crucible_check_get_id (result), ==, cases[i].id);
      g_assert_cmpuint (result->step, ==, cases[i].step);
      assert_contains (words, cases[i].words);
    }
}

static void
test_either_order (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (CrucibleMap) map = crucible_map_text_read ("19\n21", NULL);
  CrucibleTrip trip = crucible_trip_across (map, crucible_runs_for_part (1));
  g_autoptr (CrucibleCheck) unnamed = check (map, trip, "0,0 1,0 1,1", NULL);
  g_autoptr (CrucibleCheck) named = check (map, trip, "x,y: 0,0 1,0 1,1", NULL);
  g_autoptr (CrucibleCheck) chosen =
      crucible_check (map, &trip, "0,0 1,0 1,1", unnamed->other_axes, budget, NULL);

  g_assert_cmpint (unnamed->verdict, ==, CRUCIBLE_VERDICT_BEST);
  g_assert_cmpstr (unnamed->notes->pdata[0], ==,
                   "The list was read as row,column. As x,y it loses 10.");
  g_assert_cmpuint (named->route->heat_loss, ==, 10);
  g_assert_cmpuint (chosen->route->heat_loss, ==, 10);
  g_assert_cmpint (chosen->other_axes, ==, CRUCIBLE_POINT_ROW_COLUMN);
}

/* Best routes, with each cell marked and no arrow, are read as routes that lose as little. */
static void
test_marks_of_random_routes (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  SolventRandom random = { 8 };

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (CrucibleMap) map =
          crucible_map_generate (20 + round % 7, 15 + round % 11, solvent_random_next (&random));
      CrucibleTrip trip = crucible_trip_across (map, crucible_runs_for_part (1 + round % 2));
      g_autofree char *text = crucible_map_text_write (map);
      g_autoptr (CrucibleRoute) route = NULL;
      g_autoptr (CrucibleCheck) result = NULL;

      g_assert_true (crucible_solve (map, &trip, budget, &route, NULL));
      for (guint i = 1; i <= route->moves; i++)
        text[route->steps[i].y * (map->width + 1) + route->steps[i].x] = '#';
      result = check (map, trip, text, NULL);
      g_assert_nonnull (result);
      g_assert_cmpint (result->verdict, ==, CRUCIBLE_VERDICT_BEST);
    }
}

/* The loop crosses itself, and either of the two arrows may show there. */
static void
test_drawing_that_crosses_itself (void)
{
  static const char *const drawings[] = {
    "..<<^..\n..v.^..\n.>v>>..\n..v....\n..v>>>>",
    "..<<^..\n..v.^..\n.>>>>..\n..v....\n..v>>>>",
    "..v<<..\n..v.^..\n>>v>^..\n..v....\n..>>>>.",
    "..###..\n..#.#..\n#####..\n..#....\n..#####",
  };
  g_autoptr (CrucibleMap) map = crucible_map_new (7, 5);

  for (gsize i = 0; i < G_N_ELEMENTS (drawings); i++)
    {
      g_autoptr (CrucibleCheck) result =
          check (map, (CrucibleTrip){ { 0, 2 }, { 6, 4 }, { 2, 4 } }, drawings[i], NULL);
      g_autofree char *moves = crucible_route_to_text (result->route);

      g_assert_cmpstr (moves, ==, "RRRRUULLDDDDRRRR");
    }
}

/* The best route over one map is a legal one over another. */
static void
test_wrong_turns (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  SolventRandom random = { 5 };
  int wrong_turns = 0;

  for (int round = 0; round < 500; round++)
    {
      g_autoptr (CrucibleMap) map = random_map (&random, 11, 9),
                              other = random_map (&random, 11, 9);
      CrucibleTrip trip = random_trip (&random, map, 6);
      guint32 least = reference_least_loss (map, &trip, NULL, 0);
      g_autoptr (CrucibleRoute) route = NULL;
      g_autoptr (CrucibleCheck) result = NULL;
      g_autofree char *moves = NULL;

      g_assert_true (crucible_solve (other, &trip, budget, &route, NULL));
      if (route == NULL || route->moves == 0)
        continue;
      moves = crucible_route_to_text (route);
      result = check (map, trip, moves, NULL);
      g_assert_cmpint (result->verdict, ==,
                       result->route->heat_loss == least ? CRUCIBLE_VERDICT_BEST
                                                         : CRUCIBLE_VERDICT_NOT_BEST);
      if (result->verdict == CRUCIBLE_VERDICT_BEST)
        continue;
      g_assert_cmpuint (reference_least_loss (map, &trip, result->route, result->step - 1), ==,
                        least);
      g_assert_cmpuint (reference_least_loss (map, &trip, result->route, result->step), >, least);
      wrong_turns++;
    }
  g_assert_cmpint (wrong_turns, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crucible/check/forms", test_forms);
  g_test_add_func ("/crucible/check/unreadable", test_unreadable);
  g_test_add_func ("/crucible/check/verdicts", test_verdicts);
  g_test_add_func ("/crucible/check/either-order", test_either_order);
  g_test_add_func ("/crucible/check/drawing-that-crosses-itself", test_drawing_that_crosses_itself);
  g_test_add_func ("/crucible/check/marks-of-random-routes", test_marks_of_random_routes);
  g_test_add_func ("/crucible/check/wrong-turns", test_wrong_turns);
  return g_test_run ();
}
