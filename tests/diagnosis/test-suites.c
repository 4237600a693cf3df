#include "core/arcade/diagnosis/test-suite.h"
#include "core/crucible/diagnosis/test-suite.h"
#include "core/crucible/solver/solve.h"
#include "core/diagnosis/test-run.h"
#include "core/intcode/diagnosis/test-suite.h"

/* An order of ties that Solvent does not try in ranking the causes. */
#define OTHER_TIES 9

static void
answer (SolventTestRun *test_run, const SolventHypothesis *hypothesis, guint ties)
{
  const SolventTestSuite *suite = solvent_test_run_get_suite (test_run);
  char texts[SOLVENT_TEST_CASE_PARTS][24] = { "", "" };
  gboolean crashed = FALSE;

  for (guint part = 0; part < MIN (suite->parts, SOLVENT_TEST_CASE_PARTS); part++)
    {
      gint64 number = suite->run_faulty_solver (solvent_test_run_get_test_case (test_run), part,
                                                hypothesis, ties);

      if (number != SOLVENT_TEST_CASE_NO_ANSWER)
        g_snprintf (texts[part], sizeof texts[part], "%" G_GINT64_FORMAT, number);
      crashed |= number == SOLVENT_TEST_CASE_NO_ANSWER;
    }
  g_assert_true (solvent_test_run_tell_answers (test_run, (const char *[]){ texts[0], texts[1] },
                                                crashed, NULL));
}

/* The @opening has its first test case. */
static SolventTestRun *
converse (const SolventTestRun *opening, const SolventHypothesis *hypothesis, guint ties)
{
  SolventTestRun *test_run = solvent_test_run_copy (opening);

  do
    answer (test_run, hypothesis, ties);
  while (solvent_test_run_advance (test_run));
  g_assert_cmpuint (solvent_test_run_count_runs (test_run), <=, SOLVENT_TEST_RUN_ROUNDS);
  return test_run;
}

/* Fails where another mistake is called likely. */
static gboolean
names (const SolventTestRun *test_run, const SolventMistake *mistake)
{
  const GPtrArray *causes = solvent_test_run_get_finding (test_run)->causes;
  gboolean named = FALSE;

  for (guint i = 0; i < causes->len; i++)
    {
      const SolventCause *cause = causes->pdata[i];

      named |= cause->mistake == mistake;
      if (cause->confidence == SOLVENT_CONFIDENCE_LIKELY)
        g_assert_cmpstr (cause->mistake->id, ==, mistake->id);
    }
  return named;
}

static void
test_three_rounds_name_each_mistake (gconstpointer data)
{
  const SolventTestSuite *suite = data;
  g_autoptr (SolventTestRun) opening = solvent_test_run_new_brief (suite), right = NULL;
  g_autoptr (GString) missed = g_string_new (NULL);
  const SolventMistake *mistake;

  g_assert_true (solvent_test_run_advance (opening));
  right = converse (opening, &(SolventHypothesis){ 0 }, OTHER_TIES);
  g_assert_null (solvent_test_run_get_failure (right));

  for (guint i = 0; (mistake = suite->get_mistake (i)) != NULL; i++)
    /* A game is slow to make, and its styles differ only in the first move. */
    for (guint style = 0; style < (suite == &arcade_test_suite ? 1 : mistake->styles); style++)
      {
        g_autoptr (SolventTestRun) test_run =
            converse (opening, &(SolventHypothesis){ 1, { { i, style } } }, OTHER_TIES);

        if (!names (test_run, mistake))
          g_string_append_printf (missed, " %s", mistake->id);
      }
  /* These show only on inputs that go beyond the puzzle's. */
  g_assert_cmpstr (missed->str, ==,
                   suite == &intcode_test_suite  ? " floating-point"
                   : suite == &arcade_test_suite ? " blocks-drawn"
                                                 : "");
}

static void
test_maps_have_their_answers (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  SolventRandom random = { 3 };

  for (guint index = 0; index < crucible_test_suite.test_cases; index++)
    {
      g_autoptr (SolventTestCase) test_case = crucible_test_suite.make_test_case (index, &random);

      for (int part = 0; part < CRUCIBLE_PARTS; part++)
        {
          CrucibleTrip trip =
              crucible_trip_across (test_case->content, crucible_runs_for_part (part + 1));
          g_autoptr (CrucibleRoute) route = NULL;

          g_assert_true (crucible_solve (test_case->content, &trip, budget, &route, NULL));
          g_assert_cmpint (route->heat_loss, ==, test_case->expected[part]);
        }
    }
}

static void
test_two_mistakes_and_a_small_failure (void)
{
  static const SolventHypothesis hypothesis = { 2, { { 0, 0 }, { 7, 0 } } };
  g_autoptr (SolventTestRun) test_run = solvent_test_run_new (&crucible_test_suite, 0, 1);
  const GPtrArray *causes;

  while (solvent_test_run_advance (test_run))
    {
      const SolventTestCase *test_case = solvent_test_run_get_test_case (test_run);
      g_autofree char *text = g_strdup_printf (
          "%d %d", (int) crucible_test_suite.run_faulty_solver (test_case, 0, &hypothesis, 0),
          (int) crucible_test_suite.run_faulty_solver (test_case, 1, &hypothesis, 0));

      solvent_test_run_tell_printout (test_run, text, NULL);
    }
  causes = solvent_test_run_get_finding (test_run)->causes;
  g_assert_cmpuint (causes->len, ==, 2);
  g_assert_cmpstr (((SolventCause *) causes->pdata[0])->mistake->id, ==, "counts-start");
  g_assert_cmpstr (((SolventCause *) causes->pdata[1])->mistake->id, ==, "reversal");
  g_assert_cmpstr (solvent_test_run_get_failure (test_run)->test_case->text, ==,
                   "11111\n11111\n11111\n11111\n11111\n");
}

static void
test_typing_what_is_no_answer (void)
{
  static const char *const texts[][2] = { { "", " " }, { "twelve", "" }, { "12", "3 4" } };
  g_autoptr (SolventTestRun) test_run = solvent_test_run_new_brief (&crucible_test_suite);

  solvent_test_run_advance (test_run);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_false (solvent_test_run_tell_answers (test_run, texts[i], FALSE, NULL));
  g_assert_cmpuint (solvent_test_run_count_runs (test_run), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/diagnosis/three-rounds/crucible", &crucible_test_suite,
                        test_three_rounds_name_each_mistake);
  g_test_add_data_func ("/diagnosis/three-rounds/intcode", &intcode_test_suite,
                        test_three_rounds_name_each_mistake);
  g_test_add_data_func ("/diagnosis/three-rounds/arcade", &arcade_test_suite,
                        test_three_rounds_name_each_mistake);
  g_test_add_func ("/diagnosis/maps-have-their-answers", test_maps_have_their_answers);
  g_test_add_func ("/diagnosis/two-mistakes", test_two_mistakes_and_a_small_failure);
  g_test_add_func ("/diagnosis/typing-what-is-no-answer", test_typing_what_is_no_answer);
  return g_test_run ();
}
