#include "core/diagnosis/hypothesis.h"

/* Adds each way to give @partial its remaining mistakes, from @first on. */
static void
complete (const SolventTestSuite *suite,
          SolventHypothesis partial,
          guint first,
          guint count,
          GArray *list)
{
  guint next = partial.count++;
  const SolventMistake *mistake;

  for (guint i = first; (mistake = suite->get_mistake (i)) != NULL; i++)
    for (guint style = 0; style < mistake->styles && (count < 3 || !mistake->depends_on_ties);
         style++)
      {
        partial.mistakes[next].mistake = i;
        partial.mistakes[next].style = style;
        if (partial.count == count)
          g_array_append_val (list, partial);
        else
          complete (suite, partial, i + 1, count, list);
      }
}

GArray *
solvent_hypothesis_list (const SolventTestSuite *suite, guint count)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (SolventHypothesis));

  complete (suite, (SolventHypothesis){ 0 }, 0, count, list);
  return list;
}

gboolean
solvent_hypothesis_includes (const SolventHypothesis *self, guint mistake)
{
  for (guint i = 0; i < self->count; i++)
    if (self->mistakes[i].mistake == mistake)
      return TRUE;
  return FALSE;
}

static guint
count_tie_orders (const SolventHypothesis *self, const SolventTestSuite *suite)
{
  for (guint i = 0; i < self->count; i++)
    if (suite->get_mistake (self->mistakes[i].mistake)->depends_on_ties)
      return SOLVENT_TEST_SUITE_TIE_ORDERS;
  return 1;
}

gboolean
solvent_hypothesis_may_give (const SolventPrediction *prediction, gint64 answer)
{
  for (guint i = 0; i < prediction->count; i++)
    if (prediction->answers[i] == answer)
      return TRUE;
  return FALSE;
}

SolventPrediction
solvent_hypothesis_predict (const SolventHypothesis *self,
                            const SolventTestSuite *suite,
                            const SolventTestCase *test_case,
                            guint part,
                            gint64 sought)
{
  SolventPrediction prediction = { 0 };

  if (self->spared_parts & 1U << part)
    return (SolventPrediction){ 1, { test_case->expected[part] } };
  for (guint ties = 0;
       ties < count_tie_orders (self, suite) && !solvent_hypothesis_may_give (&prediction, sought);
       ties++)
    {
      gint64 answer = suite->run_faulty_solver (test_case, part, self, ties);

      if (!solvent_test_suite_is_number (suite, answer))
        answer = SOLVENT_TEST_CASE_NO_ANSWER;
      if (!solvent_hypothesis_may_give (&prediction, answer))
        prediction.answers[prediction.count++] = answer;
    }
  return prediction;
}
