#include "core/crucible/diagnosis/test-suite.h"
#include "core/diagnosis/answer-finder.h"

#define RUNS 8

static char *
fill (const char *layout, gint64 first, gint64 second)
{
  g_autofree char *a = g_strdup_printf ("%d", (int) first),
                  *b = g_strdup_printf ("%d", (int) second);
  GString *text = g_string_new (layout);

  g_string_replace (text, "@1", a, 0);
  g_string_replace (text, "@2", b, 0);
  return g_string_free (text, FALSE);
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
    "grid 8 x 8\nvisited 312 states\nloss @1\nvisited 97 states\nloss @2\n",
    "{\"part1\": @1, \"part2\": @2, \"elapsed\": 3}",
    "12:03:44 INFO answer @1\n12:03:44 INFO answer @2\n",
    "\xff\xfe @1 @2",
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (layouts); i++)
    {
      g_autoptr (SolventAnswerFinder) reading = solvent_answer_finder_new (&crucible_test_suite, 3);
      gint64 printed[RUNS][2];
      SolventRandom random = { 1 };

      g_test_message ("layout %d", (int) i / 2);
      for (guint run = 0; run < RUNS; run++)
        {
          g_autoptr (SolventTestCase) test_case = crucible_test_suite.make_test_case (run, &random);
          g_autofree char *text = NULL;

          printed[run][0] = test_case->expected[0] + (i % 2 ? 3 : 0);
          printed[run][1] = test_case->expected[1] - (i % 2 ? 2 : 0);
          text = fill (layouts[i / 2], printed[run][0], printed[run][1]);
          g_assert_true (solvent_answer_finder_add (reading, test_case, text, TRUE));
        }
      for (guint run = 0; run < RUNS; run++)
        for (guint part = 0; part < 2; part++)
          g_assert_cmpint (solvent_answer_finder_get (reading, run, part), ==, printed[run][part]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagnosis/answer-finder/layouts", test_layouts);
  return g_test_run ();
}
