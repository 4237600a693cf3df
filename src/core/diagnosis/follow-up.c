#include "core/diagnosis/follow-up.h"

#include "core/diagnosis/fit.h"

#include <math.h>

#define CONVINCING_FAILURES 4
#define NARROWEST_CHOICE 16
/* Until the solver has failed, it matters more to tell a hypothesis from a right solver than from
 * another hypothesis. */
#define RIGHT_SOLVER_WEIGHT 12
#define RIGHT_SOLVER_WEIGHT_AFTER_FAILURE 0.1

static SolventFitEvidence
gather (const SolventTestSuite *suite, const GArray *runs, guint parts)
{
  return solvent_fit_gather (suite, runs, parts, SOLVENT_FIT_BLANKS);
}

/* Returns a GArray of SolventFit. Many solvers have separate code for each part, so a right answer
 * to one part does not clear the other of the same mistake. */
static GArray *
find_suspects (const SolventFitEvidence *evidence, guint parts)
{
  GArray *suspects;

  if (evidence->wrong > 0 || evidence->runs->len == 0 || parts != SOLVENT_TEST_CASE_BOTH_PARTS)
    return solvent_fit_find_singles (evidence);

  suspects = g_array_new (FALSE, FALSE, sizeof (SolventFit));
  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    {
      SolventFitEvidence one = gather (evidence->suite, evidence->runs, 1U << part);
      g_autoptr (GArray) fits = solvent_fit_find (&one, 1, FALSE);

      for (guint i = 0; i < fits->len; i++)
        g_array_index (fits, SolventFit, i).hypothesis.spared_parts = parts ^ one.parts;
      g_array_append_vals (suspects, fits->data, fits->len);
    }
  return suspects;
}

static guint
get_mistake (const GArray *suspects, guint index)
{
  return g_array_index (suspects, SolventFit, index).hypothesis.mistakes[0].mistake;
}

static gboolean
overlap (const SolventPrediction *a, const SolventPrediction *b, guint parts)
{
  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    {
      gboolean shared = !(parts & 1U << part);

      for (guint i = 0; i < a[part].count; i++)
        shared |= solvent_hypothesis_may_give (&b[part], a[part].answers[i]);
      if (!shared)
        return FALSE;
    }
  return TRUE;
}

/* How badly @test_case would tell the @suspects apart: 0 where each gives answers of its own. */
static double
measure_confusion (const SolventFitEvidence *evidence,
                   const GArray *suspects,
                   const SolventTestCase *test_case,
                   guint parts)
{
  const SolventTestSuite *suite = evidence->suite;
  const SolventPrediction right[] = { { 1, { test_case->expected[0] } },
                                      { 1, { test_case->expected[1] } } };
  g_autofree SolventPrediction *predictions =
      g_new0 (SolventPrediction, SOLVENT_TEST_CASE_PARTS * suspects->len);
  double confusion = 0;

  for (guint i = 0; i < suspects->len; i++)
    {
      SolventPrediction *own = &predictions[SOLVENT_TEST_CASE_PARTS * i];
      double weight = 1.0 / suite->get_mistake (get_mistake (suspects, i))->styles;

      for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
        if (parts & 1U << part)
          {
            own[part] =
                solvent_hypothesis_predict (&g_array_index (suspects, SolventFit, i).hypothesis,
                                            suite, test_case, part, SOLVENT_TEST_CASE_UNASKED);
            /* Where ties decide, the user's solver may give an answer that was not predicted. And a
             * crash names no mistake. */
            confusion += weight * (own[part].count > 1 ||
                                   own[part].answers[0] == SOLVENT_TEST_CASE_NO_ANSWER);
          }
      if (overlap (own, right, parts))
        confusion += weight * (evidence->wrong > 0 ? RIGHT_SOLVER_WEIGHT_AFTER_FAILURE
                                                   : RIGHT_SOLVER_WEIGHT);
      for (guint j = 0; j < i; j++)
        if (get_mistake (suspects, j) != get_mistake (suspects, i) &&
            overlap (own, &predictions[SOLVENT_TEST_CASE_PARTS * j], parts))
          confusion += weight / suite->get_mistake (get_mistake (suspects, j))->styles;
    }
  return confusion;
}

gboolean
solvent_follow_up_is_needed (const SolventTestSuite *suite, const GArray *runs)
{
  SolventFitEvidence evidence = gather (suite, runs, SOLVENT_TEST_CASE_BOTH_PARTS);
  g_autoptr (GArray) suspects = evidence.wrong > 0 ? solvent_fit_find_singles (&evidence) : NULL;

  if (suspects == NULL || suspects->len == 0)
    return FALSE;
  for (guint i = 1; i < suspects->len; i++)
    if (get_mistake (suspects, i) != get_mistake (suspects, 0))
      return TRUE;
  return evidence.wrong < CONVINCING_FAILURES;
}

SolventTestCase *
solvent_follow_up_choose (const SolventTestSuite *suite,
                          const SolventTestSetup *setup,
                          const GArray *runs,
                          guint parts)
{
  SolventFitEvidence evidence = gather (suite, runs, SOLVENT_TEST_CASE_BOTH_PARTS);
  g_autoptr (GArray) suspects = find_suspects (&evidence, parts);
  guint left = MAX (suite->effort / (suspects->len + 1), NARROWEST_CHOICE);
  SolventTestCase *best = NULL;
  double least = INFINITY;

  for (guint index = 0; least > 0 && left > 0 && index < 3 * suite->test_cases; index++)
    {
      g_autoptr (SolventTestCase) test_case = solvent_test_suite_make (suite, setup, index);
      double confusion;

      if (test_case == NULL || test_case->rank != SOLVENT_TEST_CASE_PLAIN ||
          solvent_solver_run_is_among (test_case, runs))
        continue;
      left--;
      confusion = measure_confusion (&evidence, suspects, test_case, parts);
      if (confusion < least)
        {
          least = confusion;
          g_clear_pointer (&best, solvent_test_case_unref);
          best = g_steal_pointer (&test_case);
        }
    }
  return best;
}
