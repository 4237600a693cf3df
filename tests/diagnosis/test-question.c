#include "core/diagnosis/question.h"

static const SolventMistake first = { "first", "First" }, second = { "second", "Second" };

/* Compares the number with 7, 8 and 9. Only the outer two have a cause. */
static gboolean
compare (const SolventQuestion *self, GPtrArray *findings, SolventBudget *budget, GError **error)
{
  gint64 number;

  if (!solvent_question_read_number (self, 0, &number, error))
    return FALSE;
  for (gint64 expected = 7; expected <= 9; expected++)
    g_ptr_array_add (findings, solvent_finding_new_for_number (number, expected));
  solvent_finding_add_cause (findings->pdata[0], &first, SOLVENT_CONFIDENCE_POSSIBLE);
  solvent_finding_add_cause (findings->pdata[2], &second, SOLVENT_CONFIDENCE_LIKELY);
  return TRUE;
}

static void
test_causes_count_through_the_findings (void)
{
  SolventQuestion *question = solvent_question_new (compare, 0, " 8 ", g_strdup ("map"), g_free);
  g_autoptr (SolventQuestion) reply = solvent_question_answer (question, NULL, NULL);
  const SolventFinding *finding = NULL;

  g_assert_null (solvent_question_get_finding (question));
  solvent_question_unref (question);
  g_assert_cmpstr (reply->subject, ==, "map");

  g_assert_true (solvent_question_get_cause (reply, 0, &finding)->mistake == &first);
  g_assert_cmpstr (finding->id, ==, "too-high");
  g_assert_cmpint (finding->verdict, ==, SOLVENT_VERDICT_WRONG);
  g_assert_true (solvent_question_get_cause (reply, 1, &finding)->mistake == &second);
  g_assert_cmpstr (finding->id, ==, "too-low");
  g_assert_cmpint (finding->verdict, ==, SOLVENT_VERDICT_EXPLAINED);
  g_assert_null (solvent_question_get_cause (reply, 2, NULL));
  g_assert_null (solvent_question_get_cause (reply, -1, NULL));
}

static void
test_failure_is_no_verdict (void)
{
  g_autoptr (SolventQuestion) question = solvent_question_new (compare, 0, "-1", NULL, g_free);
  g_autoptr (SolventQuestion) reply = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (solvent_question_answer (question, NULL, &error));
  reply = solvent_question_fail (question, error->message);
  g_assert_cmpint (solvent_question_get_finding (reply)->verdict, ==, SOLVENT_VERDICT_UNKNOWN);
  g_assert_cmpstr (solvent_question_get_finding (reply)->text, ==, error->message);
  g_assert_null (solvent_question_get_cause (reply, 0, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagnosis/question/causes", test_causes_count_through_the_findings);
  g_test_add_func ("/diagnosis/question/failure", test_failure_is_no_verdict);
  return g_test_run ();
}
