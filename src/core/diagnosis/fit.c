#include "core/diagnosis/fit.h"

/* Some mistake gives fewer wrong numbers than this by chance. */
#define ENOUGH_HITS 3

static gboolean
counts (const SolventFitEvidence *self, const SolventSolverRun *run, guint part)
{
  const SolventTestCase *test_case = run->test_case;

  return (self->parts & 1U << part) && run->got[part] != SOLVENT_TEST_CASE_UNASKED &&
         test_case->most_mistakes > 0 && test_case->rank != SOLVENT_TEST_CASE_ADVISORY &&
         !(test_case->is_unusual && self->flags & SOLVENT_FIT_ONLY_USUAL) &&
         (self->flags & SOLVENT_FIT_BLANKS ||
          solvent_test_suite_is_number (self->suite, run->got[part]));
}

SolventFitEvidence
solvent_fit_gather (const SolventTestSuite *suite,
                    const GArray *runs,
                    guint parts,
                    SolventFitFlags flags)
{
  SolventFitEvidence self = { suite, runs, parts, flags };

  for (guint i = 0; i < runs->len; i++)
    for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
      {
        const SolventSolverRun *run = &g_array_index (runs, SolventSolverRun, i);

        /* Nearly every hypothesis falls at the first wrong answer, so that one sets the cost. */
        if (counts (&self, run, part) && solvent_solver_run_is_wrong (run, part) &&
            self.wrong++ == 0)
          self.most_mistakes = run->test_case->most_mistakes;
      }
  return self;
}

static void
compare (const SolventTestSuite *suite, const SolventSolverRun *run, guint part, SolventFit *fit)
{
  gint64 got = solvent_test_suite_is_number (suite, run->got[part]) ? run->got[part]
                                                                    : SOLVENT_TEST_CASE_NO_ANSWER;
  SolventPrediction predicted =
      solvent_hypothesis_predict (&fit->hypothesis, suite, run->test_case, part, got);

  if (!solvent_hypothesis_may_give (&predicted, got))
    *(predicted.count > 1 ? &fit->doubts : &fit->misses) += 1;
  else
    fit->hits += solvent_solver_run_is_wrong (run, part);
}

/* Gives up once it cannot fit. The wrong answers go first, since they rule most hypotheses out. */
static SolventFit
measure (const SolventFitEvidence *self, SolventHypothesis hypothesis, gboolean roughly)
{
  SolventFit fit = { hypothesis };

  for (int wrong = TRUE; wrong >= FALSE; wrong--)
    for (guint i = 0; i < self->runs->len; i++)
      for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
        {
          const SolventSolverRun *run = &g_array_index (self->runs, SolventSolverRun, i);

          if (roughly ? fit.misses > self->wrong || (!wrong && 3 * fit.hits < self->wrong)
                      : fit.misses > 0 || 3 * fit.doubts > self->wrong)
            return fit;
          if (counts (self, run, part) && solvent_solver_run_is_wrong (run, part) == wrong)
            compare (self->suite, run, part, &fit);
        }
  return fit;
}

int
solvent_fit_get_merit (const SolventFit *self)
{
  return (int) (4 * self->hits) - (int) (2 * self->misses + self->doubts);
}

static int
by_merit (gconstpointer a, gconstpointer b)
{
  return solvent_fit_get_merit (b) - solvent_fit_get_merit (a);
}

GArray *
solvent_fit_find (const SolventFitEvidence *evidence, guint count, gboolean roughly)
{
  g_autoptr (GArray) hypotheses = solvent_hypothesis_list (evidence->suite, count);
  GArray *fits = g_array_new (FALSE, FALSE, sizeof (SolventFit));

  for (guint i = 0; i < hypotheses->len; i++)
    {
      SolventFit fit =
          measure (evidence, g_array_index (hypotheses, SolventHypothesis, i), roughly);

      if (roughly ? fit.misses <= evidence->wrong && fit.hits > 0 && 3 * fit.hits >= evidence->wrong
                  : fit.misses == 0 && 3 * fit.doubts <= fit.hits)
        g_array_append_val (fits, fit);
    }
  g_array_sort (fits, by_merit);
  return fits;
}

GArray *
solvent_fit_find_singles (const SolventFitEvidence *evidence)
{
  g_autoptr (GArray) fits = solvent_fit_find (evidence, 1, FALSE);

  for (guint part = 0; fits->len == 0 && evidence->wrong > 0 && part < SOLVENT_TEST_CASE_PARTS;
       part++)
    {
      SolventFitEvidence one =
          solvent_fit_gather (evidence->suite, evidence->runs, 1U << part, evidence->flags);

      if (one.wrong == evidence->wrong)
        return solvent_fit_find (&one, 1, FALSE);
    }
  return g_steal_pointer (&fits);
}

gboolean
solvent_fit_explains (const SolventTestSuite *suite, const GArray *runs, guint part)
{
  SolventFitEvidence evidence = solvent_fit_gather (suite, runs, 1U << part, SOLVENT_FIT_NUMBERS);
  g_autoptr (GArray) fits =
      evidence.wrong >= ENOUGH_HITS ? solvent_fit_find (&evidence, 1, FALSE) : NULL;

  return fits != NULL && fits->len > 0;
}
