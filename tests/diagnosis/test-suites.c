#include "core/arcade/diagnosis/test-suite.h"
#include "core/crucible/diagnosis/mistake.h"
#include "core/crucible/diagnosis/test-suite.h"
#include "core/diagnosis/rounds.h"
#include "core/intcode/diagnosis/test-suite.h"

/* An order of ties that Solvent does not try in ranking the causes. */
#define OTHER_TIES 9

static void
answer (SolventRounds *rounds, const SolventHypothesis *hypothesis, guint ties)
{
  const SolventTestSuite *suite = rounds->suite;
  char texts[SOLVENT_TEST_CASE_PARTS][24] = { "", "" };
  gboolean crashed = FALSE;

  for (guint part = 0; part < MIN (suite->parts, SOLVENT_TEST_CASE_PARTS); part++)
    {
      gint64 number = hypothesis->spared_parts & 1U << part
                          ? rounds->test_case->expected[part]
                          : suite->run_faulty_solver (rounds->test_case, part, hypothesis, ties);

      if (number != SOLVENT_TEST_CASE_NO_ANSWER)
        g_snprintf (texts[part], sizeof texts[part], "%" G_GINT64_FORMAT, number);
      crashed |= number == SOLVENT_TEST_CASE_NO_ANSWER;
    }
  g_assert_true (
      solvent_rounds_tell (rounds, (const char *[]){ texts[0], texts[1] }, crashed, NULL));
}

/* The @opening has its first test case. */
static SolventRounds *
converse (const SolventRounds *opening, const SolventHypothesis *hypothesis, guint ties)
{
  SolventRounds *rounds = solvent_rounds_copy (opening);

  do
    answer (rounds, hypothesis, ties);
  while (solvent_rounds_advance (rounds));
  g_assert_cmpuint (rounds->runs->len, <=, SOLVENT_ROUNDS_MOST);
  return rounds;
}

/* Fails where another mistake is called likely. */
static gboolean
names (const SolventRounds *rounds, const SolventMistake *mistake)
{
  const GPtrArray *causes = rounds->finding->causes;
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

static gboolean
gave_wrong_number (const SolventRounds *rounds)
{
  for (guint i = 0; i < rounds->runs->len; i++)
    if (solvent_solver_run_has_wrong_number (&g_array_index (rounds->runs, SolventSolverRun, i)))
      return TRUE;
  return FALSE;
}

static void
test_three_rounds_name_each_mistake (gconstpointer data)
{
  const SolventTestSuite *suite = data;
  g_autoptr (SolventRounds) opening = solvent_rounds_new (suite), right = NULL;
  g_autoptr (GString) missed = g_string_new (NULL);
  const SolventMistake *mistake;

  g_assert_true (solvent_rounds_advance (opening));
  right = converse (opening, &(SolventHypothesis){ 0 }, OTHER_TIES);
  g_assert_null (solvent_rounds_get_failure (right));

  for (guint i = 0; (mistake = suite->get_mistake (i)) != NULL; i++)
    /* A game is slow to make, and its styles differ only in the first move. */
    for (guint style = 0; style < (suite == &arcade_test_suite ? 1 : mistake->styles); style++)
      {
        g_autoptr (SolventRounds) rounds =
            converse (opening, &(SolventHypothesis){ 1, { { i, style } } }, OTHER_TIES);

        /* A mistake that only ever crashes the solver is found, but not named. */
        if (solvent_rounds_get_failure (rounds) == NULL ||
            names (rounds, mistake) != gave_wrong_number (rounds))
          g_string_append_printf (missed, " %s", mistake->id);
      }
  /* That one shows only on a game that goes beyond the puzzle's. */
  g_assert_cmpstr (missed->str, ==, suite == &arcade_test_suite ? " blocks-drawn" : "");
}

/* Such a solver has code of its own for each part. */
static void
test_three_rounds_find_a_mistake_in_one_part (void)
{
  g_autoptr (SolventRounds) opening = solvent_rounds_new (&crucible_test_suite);
  g_autoptr (GString) missed = g_string_new (NULL);

  g_assert_true (solvent_rounds_advance (opening));
  for (guint mistake = CRUCIBLE_MISTAKE_SETS_OFF_EAST; mistake <= CRUCIBLE_MISTAKE_RIGHT_AND_DOWN;
       mistake++)
    for (guint part = mistake == CRUCIBLE_MISTAKE_NO_MINIMUM_AT_GOAL; part < 2; part++)
      {
        g_autoptr (SolventRounds) rounds = converse (
            opening, &(SolventHypothesis){ 1, { { mistake, 0 } }, 1U << !part }, OTHER_TIES);

        if (solvent_rounds_get_failure (rounds) == NULL)
          g_string_append_printf (missed, " %s/%u", crucible_mistake_get (mistake)->id, part + 1);
      }
  g_assert_cmpstr (missed->str, ==, "");
}

static void
test_typing_what_is_no_answer (void)
{
  static const char *const texts[][2] = { { "", " " }, { "twelve", "" }, { "12", "3 4" } };
  g_autoptr (SolventRounds) rounds = solvent_rounds_new (&crucible_test_suite);

  solvent_rounds_advance (rounds);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_false (solvent_rounds_tell (rounds, texts[i], FALSE, NULL));
  g_assert_cmpuint (rounds->runs->len, ==, 0);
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
  g_test_add_func ("/diagnosis/three-rounds/one-part",
                   test_three_rounds_find_a_mistake_in_one_part);
  g_test_add_func ("/diagnosis/typing-what-is-no-answer", test_typing_what_is_no_answer);
  return g_test_run ();
}
