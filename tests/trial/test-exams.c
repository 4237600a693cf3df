#include "core/arcade/exam.h"
#include "core/base/trial/trial.h"
#include "core/crucible/diagnosis/exam.h"
#include "core/crucible/search/solve.h"
#include "core/intcode/exam.h"

/* An order of ties that the line-up does not try. */
#define OTHER_TIES 9

static void
answer (SolventTrial *trial, const SolventSuspect *suspect, guint ties)
{
  const SolventExam *exam = solvent_trial_get_exam (trial);
  char texts[SOLVENT_PROBE_PARTS][24] = { "", "" };
  gboolean crashed = FALSE;

  for (guint part = 0; part < MIN (exam->parts, SOLVENT_PROBE_PARTS); part++)
    {
      gint64 number = exam->mimic (solvent_trial_get_probe (trial), part, suspect, ties);

      if (number != SOLVENT_PROBE_NO_ANSWER)
        g_snprintf (texts[part], sizeof texts[part], "%" G_GINT64_FORMAT, number);
      crashed |= number == SOLVENT_PROBE_NO_ANSWER;
    }
  g_assert_true (
      solvent_trial_tell_answers (trial, (const char *[]){ texts[0], texts[1] }, crashed, NULL));
}

/* The @opening has its first probe. */
static SolventTrial *
converse (const SolventTrial *opening, const SolventSuspect *suspect, guint ties)
{
  SolventTrial *trial = solvent_trial_copy (opening);

  do
    answer (trial, suspect, ties);
  while (solvent_trial_advance (trial));
  g_assert_cmpuint (solvent_trial_count_runs (trial), <=, SOLVENT_TRIAL_ROUNDS);
  return trial;
}

/* Fails where another mistake is called likely. */
static gboolean
names (const SolventTrial *trial, const SolventMistake *mistake)
{
  const GArray *causes = solvent_trial_get_causes (trial);
  gboolean named = FALSE;

  for (guint i = 0; i < causes->len; i++)
    {
      const SolventLineupCause *cause = &g_array_index (causes, SolventLineupCause, i);

      named |= cause->mistake == mistake;
      if (cause->confidence == SOLVENT_LINEUP_LIKELY)
        g_assert_cmpstr (cause->mistake->id, ==, mistake->id);
    }
  return named;
}

static void
test_three_rounds_name_each_mistake (gconstpointer data)
{
  const SolventExam *exam = data;
  g_autoptr (SolventTrial) opening = solvent_trial_new_brief (exam), right = NULL;
  g_autoptr (GString) missed = g_string_new (NULL);
  const SolventMistake *mistake;

  g_assert_true (solvent_trial_advance (opening));
  right = converse (opening, &(SolventSuspect){ 0 }, OTHER_TIES);
  g_assert_null (solvent_trial_get_failure (right));

  for (guint i = 0; (mistake = exam->get_mistake (i)) != NULL; i++)
    /* A game is slow to make, and its styles differ only in the first move. */
    for (guint style = 0; style < (exam == &arcade_exam ? 1 : mistake->styles); style++)
      {
        g_autoptr (SolventTrial) trial =
            converse (opening, &(SolventSuspect){ 1, { { i, style } } }, OTHER_TIES);

        if (!names (trial, mistake))
          g_string_append_printf (missed, " %s", mistake->id);
      }
  /* These show only on inputs that go beyond the puzzle's. */
  g_assert_cmpstr (missed->str, ==,
                   exam == &intcode_exam  ? " floating-point"
                   : exam == &arcade_exam ? " blocks-drawn"
                                          : "");
}

static void
test_maps_have_their_answers (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  SolventRandom random = { 3 };

  for (guint index = 0; index < crucible_exam.probes; index++)
    {
      g_autoptr (SolventProbe) probe = crucible_exam.make_probe (index, &random);

      for (int part = 0; part < CRUCIBLE_PARTS; part++)
        {
          CrucibleTrip trip =
              crucible_trip_across (probe->content, crucible_runs_for_part (part + 1));
          g_autoptr (CrucibleRoute) route = NULL;

          g_assert_true (crucible_solve (probe->content, &trip, budget, &route, NULL));
          g_assert_cmpint (route->heat_loss, ==, probe->expected[part]);
        }
    }
}

static void
test_two_mistakes_and_a_small_failure (void)
{
  static const SolventSuspect suspect = { 2, { { 0, 0 }, { 7, 0 } } };
  g_autoptr (SolventTrial) trial = solvent_trial_new (&crucible_exam, 0, 1);
  const GArray *causes;

  while (solvent_trial_advance (trial))
    {
      const SolventProbe *probe = solvent_trial_get_probe (trial);
      g_autofree char *text =
          g_strdup_printf ("%d %d", (int) crucible_exam.mimic (probe, 0, &suspect, 0),
                           (int) crucible_exam.mimic (probe, 1, &suspect, 0));

      solvent_trial_tell_printout (trial, text, NULL);
    }
  causes = solvent_trial_get_causes (trial);
  g_assert_cmpuint (causes->len, ==, 2);
  g_assert_cmpstr (g_array_index (causes, SolventLineupCause, 0).mistake->id, ==, "counts-start");
  g_assert_cmpstr (g_array_index (causes, SolventLineupCause, 1).mistake->id, ==, "reversal");
  g_assert_cmpstr (solvent_trial_get_failure (trial)->probe->text, ==,
                   "11111\n11111\n11111\n11111\n11111\n");
}

static void
test_typing_what_is_no_answer (void)
{
  static const char *const texts[][2] = { { "", " " }, { "twelve", "" }, { "12", "3 4" } };
  g_autoptr (SolventTrial) trial = solvent_trial_new_brief (&crucible_exam);

  solvent_trial_advance (trial);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_false (solvent_trial_tell_answers (trial, texts[i], FALSE, NULL));
  g_assert_cmpuint (solvent_trial_count_runs (trial), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/trial/three-rounds/crucible", &crucible_exam,
                        test_three_rounds_name_each_mistake);
  g_test_add_data_func ("/trial/three-rounds/intcode", &intcode_exam,
                        test_three_rounds_name_each_mistake);
  g_test_add_data_func ("/trial/three-rounds/arcade", &arcade_exam,
                        test_three_rounds_name_each_mistake);
  g_test_add_func ("/trial/maps-have-their-answers", test_maps_have_their_answers);
  g_test_add_func ("/trial/two-mistakes", test_two_mistakes_and_a_small_failure);
  g_test_add_func ("/trial/typing-what-is-no-answer", test_typing_what_is_no_answer);
  return g_test_run ();
}
