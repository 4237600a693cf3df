#include "levels.h"

#include "core/base/random.h"
#include "core/water/document/play.h"
#include "core/water/rules/inventory.h"
#include "core/water/rules/rules.h"
#include "core/water/solver/solve.h"
#include "core/water/wording/check-wording.h"
#include "core/water/wording/wording.h"

/* Each is 6 onto 14, and then 2 onto 6. */
static const char *const lists[] = {
  "Step  1: pour  6 onto 14 (Yellow; opens 3, 4)\nStep  2: pour  2 onto  6 (1 to 5)\n",
  "6 -> 14\n2 -> 6",
  "6→14, 2→6",
  "6 14\n2 6",
  "2\n6 14\n2 6",
  "6,14;2,6",
  "6-14 2-6",
  "[(6, 14), (2, 6)]",
  "[\n [\n  6,\n  14\n ],\n [2, 6]\n]",
  "{\"states\": 77, \"moves\": [[6,14],[2,6]], \"lower_bound\": 2}",
  "[{\"to\": 14, \"from\": 6, \"amount\": 2}, {\"to\": 6, \"from\": 2, \"amount\": 1}]",
  "Move(fromTube=6, toTube=14)\nMove(fromTube=2, toTube=6)",
  "Solved in 2 moves (15 ms)\n1. Pour tube #6 (red) into tube #14\n2. Pour tube #2 into tube #6",
  "Pour 3 units of red from bottle 6 to bottle 14\n[1, 2] [2, 1]\nPour 1 unit from 2 to 6",
  "1) 6 14\n2) 2 6 # comment\n",
  "1 6 14\n2 2 6",
  "6 14 3\n2 6 1",
  "Step 1: (6, 14)\nStep 2: (2, 6)",
  "F -> N\nB -> F",
  "\033[1;32m6\033[0m -> \033[31m14\033[0m\n\033[1m2 -> 6\033[0m",
  "\033[1m{\033[34m\"moves\"\033[0m: [\n[6,\n14], [2, 6]]}",
  "Flasche 6 in Flasche 14 gießen\n2 auf 6",
};

static void
test_lists (void)
{
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autoptr (WaterMoveText) text = water_move_text_read (lists[i], &error);
      static const WaterWrittenMove expected[] = { { 6, 14 }, { 2, 6 } };

      g_test_message ("%s", lists[i]);
      g_assert_no_error (error);
      g_assert_cmpmem (text->moves, text->n_moves * sizeof *text->moves, expected, sizeof expected);
    }
  g_assert_null (water_move_text_read ("1 -> 2\n3 -> ?\n2 -> 1", &error));
  assert_contains (error->message, "Line 2");
  g_assert_null (water_move_text_read ("1 -> 2 -> 3", NULL));
}

static WaterCheck *
check_new (const WaterDocument *document, const char *moves)
{
  g_autoptr (WaterMoveText) text = water_move_text_read (moves, NULL);
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  WaterCheck *check = water_check_new (document, text);

  g_assert_true (water_check_search (check, document, budget, NULL));
  return check;
}

static const struct
{
  const char *level;
  const char *moves;
  const char *words;
} verdicts[] = {
  { "ab;ba;", "1 3, 2 1, 2 3", "Sorted in 3 moves, which is the shortest" },
  { "ab;ba;", "0 2, 1 0, 1 2", "shortest|The list counts bottles from 0" },
  { "ab;ba;;", "1 3, 3 4, 2 1, 2 4",
    "1 more than the shortest|Move 2 is the first that no shortest" },
  { "ab;ba;", "1 3", "do not sort the level|2 more moves would sort it" },
  { "ab;ba;", "1 3, 2 3", "Move 2, from 2 onto 3, is illegal. Bottle 3 has another colour" },
  { "ab;ba;", "1 3, 2 9", "Move 2 names a bottle" },
  { "ab;ba;", "3 3", "onto itself" },
  { "aab;bba;", "1 3, 2 1, 2 3, 2 3", "Move 4|under the rule “ball”" },
  { "ab;cb;ac;", "1 4, 3 4, 2 3, 2 1", "with every bottle upside down" },
  { "ab;ba", "1 2", "The level has no solution" },
  { "??a;??b;;", "1 3, 2 4", "as far as the known layers show" },
  { "??a;??b;;", "1 3, 1 4", "Move 2 depends on a hidden layer" },
  { "# obstacle: receive-only 3\nab\nba\n-\n-", "1 3, 3 4", "Move 2, from 3 onto 4, is illegal" },
};

static void
test_verdicts (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (verdicts); i++)
    {
      g_autoptr (WaterDocument) document = test_level_new (verdicts[i].level);
      g_autoptr (WaterCheck) check = check_new (document, verdicts[i].moves);
      g_autofree char *verdict = water_check_wording_verdict (check, document);
      g_auto (GStrv) details = water_check_wording_details (check);
      g_autofree char *rest = g_strjoinv ("|", details);
      g_autofree char *all = g_strjoin ("|", verdict, rest, NULL);
      g_auto (GStrv) parts = g_strsplit (verdicts[i].words, "|", -1);

      for (char **part = parts; *part != NULL; part++)
        assert_contains (all, *part);
    }
}

static void
test_after_moves_played (void)
{
  g_autoptr (WaterDocument) document = test_level_new ("ab;ba;");
  g_autoptr (WaterCheck) rest = NULL;
  g_autoptr (WaterCheck) whole = NULL;

  water_play_pour (document, (WaterMove){ 0, 2 });
  rest = check_new (document, "2 1, 2 3");
  whole = check_new (document, "1 3, 2 1, 2 3");
  g_assert_true (rest->goes_on);
  g_assert_cmpint (rest->verdict, ==, WATER_CHECK_SHORTEST);
  g_assert_false (whole->goes_on);
  g_assert_cmpint (whole->verdict, ==, WATER_CHECK_SHORTEST);
}

static void
test_pasted (void)
{
  g_autoptr (WaterDocument) document = test_level_new ("ab;ba;");

  g_assert_true (water_check_is_meant (document, "1 3\n2 1", NULL));
  g_assert_true (water_check_is_meant (document, "1 -> 2", NULL));
  g_assert_false (water_check_is_meant (document, "1 2\n2 3", NULL));
  g_assert_false (water_check_is_meant (document, "1 3\n3 1", NULL));
  g_assert_false (water_check_is_meant (document, "1,3,104,0,99,0", NULL));
}

/* The fewest moves from @level, or -1. */
static int
measure (const WaterLevel *level)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (WaterSolution) solution = water_solve (level, budget, NULL);

  return solution->status == WATER_STATUS_SOLVED ? (int) solution->n_moves : -1;
}

/* Plays at random, and solves every position on the way to know what the check must find. */
static WaterCheckVerdict
check_random_game (SolventRandom *random)
{
  WaterColour colours[] = { 1, 1, 1, 2, 2, 2, 3, 3, 3 };
  WaterLevel level = { .n_bottles = 4, .bottles = { { 3, 3 }, { 3, 3 }, { 3, 3 }, { 3 } } };
  g_autoptr (WaterDocument) document = NULL;
  g_autoptr (WaterSolution) played = NULL;
  g_autoptr (WaterCheck) check = NULL;
  g_autofree char *text = NULL;
  guint length = 1 + solvent_random_below (random, 24), n = 0, losing = 0, wasting = 0;
  WaterMove moves[12];
  int fewest;

  water_inventory_shuffle_colours (colours, sizeof colours, random);
  for (guint i = 0; i < sizeof colours; i++)
    level.bottles[i / 3].layers[i % 3] = colours[i];
  document = water_document_new (&level);
  fewest = measure (&level);

  for (guint tries = 0; n < MIN (length, G_N_ELEMENTS (moves)) && tries < 200 &&
                        (n == 0 || !water_rules_is_sorted (&level));
       tries++)
    {
      int left;

      moves[n] = (WaterMove){ solvent_random_below (random, 4), solvent_random_below (random, 4) };
      if (water_rules_pour (&level, moves[n]) == 0)
        continue;
      left = measure (&level);
      n++;
      losing = losing == 0 && left < 0 && fewest >= 0 ? n : losing;
      wasting = wasting == 0 && (int) n + left > fewest ? n : wasting;
    }
  played = water_solution_new (WATER_STATUS_SOLVED, moves, n);
  text = water_wording_moves (&document->level, &document->palette, played, 11);
  g_assert_true (n == 0 || g_str_has_prefix (text, "Step 12: "));
  check = check_new (document, text);

  g_assert_cmpuint (check->n_legal, ==, n);
  g_assert_cmpint (check->unsolvable, ==, fewest < 0);
  g_assert_cmpuint (check->losing_step, ==, losing);
  g_assert_cmpint (check->has_solution ? (int) check->fewest : -1, ==, fewest);
  if (measure (&level) >= 0)
    g_assert_cmpuint (check->wasting_step, ==, wasting);
  return check->verdict;
}

static void
test_random_games (void)
{
  SolventRandom random = { 15 };
  guint seen[WATER_CHECK_ILLEGAL + 1] = { 0 };

  for (int i = 0; i < 200; i++)
    seen[check_random_game (&random)]++;
  g_assert_cmpuint (seen[WATER_CHECK_SHORTEST], >, 0);
  g_assert_cmpuint (seen[WATER_CHECK_LONGER], >, 0);
  g_assert_cmpuint (seen[WATER_CHECK_UNFINISHED], >, 0);
  g_assert_cmpuint (seen[WATER_CHECK_LOSES], >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/check/lists", test_lists);
  g_test_add_func ("/water/check/verdicts", test_verdicts);
  g_test_add_func ("/water/check/after-moves-played", test_after_moves_played);
  g_test_add_func ("/water/check/pasted", test_pasted);
  g_test_add_func ("/water/check/random-games", test_random_games);
  return g_test_run ();
}
