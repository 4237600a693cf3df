#include "core/crucible/diagnosis/test-suite.h"
#include "core/diagnosis/answer-finder.h"
#include "core/diagnosis/printout.h"
#include "support.h"

#define RUNS 8

static void
replace (GString *text, const char *mark, gint64 value)
{
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, value);

  g_string_replace (text, mark, number, 0);
}

/* In @layout, @1 and @2 stand for the answers, and @n for a count that varies. A part that is not
 * in it must not be found. The answers are off by @error. */
static void
check_layout (const char *layout, int error)
{
  g_autoptr (SolventAnswerFinder) finder = solvent_answer_finder_new (&crucible_test_suite, 0);
  gint64 printed[RUNS][2];

  g_test_message ("%s, off by %d", g_utf8_validate (layout, -1, NULL) ? layout : "", error);
  for (guint run = 0; run < RUNS; run++)
    {
      g_autoptr (SolventTestCase) test_case =
          solvent_test_suite_make (&crucible_test_suite, &(SolventTestSetup){ 1 }, run);
      g_autoptr (GString) text = g_string_new (layout);

      printed[run][0] = strstr (layout, "@1") != NULL ? test_case->expected[0] + error
                                                      : SOLVENT_TEST_CASE_UNASKED;
      printed[run][1] = strstr (layout, "@2") != NULL ? test_case->expected[1] - error
                                                      : SOLVENT_TEST_CASE_UNASKED;
      replace (text, "@1", printed[run][0]);
      replace (text, "@2", printed[run][1]);
      replace (text, "@n", 300 + 37 * run);
      solvent_answer_finder_add (finder, test_case, text->str, SOLVENT_SOLVER_RUN_ENDED);
    }
  solvent_answer_finder_learn (finder);
  for (guint run = 0; run < RUNS; run++)
    for (guint part = 0; part < 2; part++)
      g_assert_cmpint (solvent_answer_finder_get (finder, run, part), ==, printed[run][part]);
}

/* The answers must be found whether they are right or wrong. */
static void
test_layouts (void)
{
  static const char *const layouts[] = {
    "@1\n@2\n",
    "(@1, @2)",
    "@1.0 @2.0",
    "Part 1: @1\nPart 2: @2\n",
    "Part two: @2\r\nPart one: @1\r\n",
    "1: @1\n2: @2\n",
    "@1 (part 1)\n@2 (part 2)\n",
    "--- Day 17, 2023 ---\np1=@1 in 12ms\np2=@2 in 0.31 s\n",
    "\033[1;32m@1\033[0m \033[1;32m@2\033[0m",
    "grid 8 x 8\nvisited @n states\nloss @1\nvisited 97 states\nloss @2\n",
    "{\"part1\": @1, \"part2\": @2, \"elapsed\": 3}",
    "12:03:44 INFO answer @1\n12:03:44 INFO answer @2\n",
    "\xff\xfe @1 @2",
    "Part 1: 102\nPart 2: 94\nPart 1: @1\nPart 2: @2\n",
    "@1\n",
    "@2\n",
    "@2\n@n\n",
    "Part 1: @1\nPart 2: 0\n",
    "Part 1: @1\nPart 2: None\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      check_layout (layouts[i], 0);
      check_layout (layouts[i], 2);
    }
}

static void
test_right_answers_in_odd_places (void)
{
  check_layout ("Part 1: @2\n", 0);
  check_layout ("found @1\n@1\n", 0);
  check_layout ("Part 1: @n states, and then @1\n", 0);
}

static void
test_condensing (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *kept = NULL;

  for (int i = 0; i < 100000; i++)
    g_string_append_printf (text, i == 50000 ? "Part 1: %d\n" : "cost %d\n", i);
  kept = solvent_printout_condense (text->str, text->len);
  g_assert_cmpuint (strlen (kept), <, 30000);
  g_assert_true (g_str_has_prefix (kept, "cost 0\n") && g_str_has_suffix (kept, "cost 99999\n"));
  assert_contains (kept, "\nPart 1: 50000\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagnosis/answer-finder/layouts", test_layouts);
  g_test_add_func ("/diagnosis/answer-finder/odd-places", test_right_answers_in_odd_places);
  g_test_add_func ("/diagnosis/answer-finder/condensing", test_condensing);
  return g_test_run ();
}
