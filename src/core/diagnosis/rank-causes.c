/* A mistake is blamed only for the numbers that it reproduces. The simplest hypothesis that fits
 * every run wins: one mistake; then one that is in only one part's code; then two or three at once;
 * then one or two in each part. Failing those, the mistakes that reproduce a good share of the
 * numbers are listed, and then those that Explain My Answer finds for a number on a large input. */
#include "core/diagnosis/rank-causes.h"

#include "core/diagnosis/fit.h"

#include <glib/gi18n.h>

#define MOST_CAUSES 4
/* For each mistake past the first. With fewer wrong answers, some set would fit by chance. */
#define WRONG_PER_MISTAKE 7

/* A cause, while the evidence for it is being added up. */
typedef struct
{
  const SolventMistake *mistake;
  SolventConfidence confidence;
  guint explained; /* how many of the wrong answers it gives too */
  guint wrong;
  guint together; /* how many mistakes that takes, this one among them */
} Blame;

/* A mistake is likely only where it explains nearly every wrong answer, and no hypothesis without
 * it does nearly as well. */
static SolventConfidence
judge (const SolventFitEvidence *evidence, const GArray *fits, const SolventFit *fit, guint mistake)
{
  for (guint i = 0; i < fits->len; i++)
    {
      const SolventFit *rival = &g_array_index (fits, SolventFit, i);

      if (!solvent_hypothesis_includes (&rival->hypothesis, mistake) &&
          (rival->misses == 0 ||
           4 * solvent_fit_get_merit (rival) > 3 * solvent_fit_get_merit (fit)))
        return SOLVENT_CONFIDENCE_POSSIBLE;
    }
  if (12 * fit->misses > fit->hits || 6 * fit->hits < 5 * evidence->wrong)
    return SOLVENT_CONFIDENCE_POSSIBLE;
  return fit->hits > 1 || evidence->runs->len > 2 ? SOLVENT_CONFIDENCE_LIKELY
                                                  : SOLVENT_CONFIDENCE_POSSIBLE;
}

static Blame *
find_blame (GArray *blames, const SolventMistake *mistake)
{
  for (guint i = 0; i < blames->len; i++)
    if (g_array_index (blames, Blame, i).mistake == mistake)
      return &g_array_index (blames, Blame, i);
  return NULL;
}

/* Takes @fits, and returns whether there were any. */
static gboolean
add_blames (const SolventFitEvidence *evidence, GArray *fits, GArray *blames)
{
  g_autoptr (GArray) owned = fits;
  const SolventFit *best = (const SolventFit *) (gpointer) fits->data;

  for (guint i = 0; i < fits->len; i++)
    for (guint nth = 0; nth < best[i].hypothesis.count; nth++)
      {
        guint mistake = best[i].hypothesis.mistakes[nth].mistake;
        Blame blame = { evidence->suite->get_mistake (mistake),
                        judge (evidence, fits, &best[i], mistake), best[i].hits, evidence->wrong,
                        best[i].hypothesis.count };

        if (blames->len < MOST_CAUSES && find_blame (blames, blame.mistake) == NULL &&
            4 * solvent_fit_get_merit (&best[i]) >= 3 * solvent_fit_get_merit (best))
          g_array_append_val (blames, blame);
      }
  return owned->len > 0;
}

/* The same for the fewest mistakes, from @least to @most, that fit every answer. */
static gboolean
add_simplest (const SolventFitEvidence *evidence, guint least, guint most, GArray *blames)
{
  for (guint count = least; count <= MIN (most, evidence->most_mistakes) &&
                            evidence->wrong >= (count - 1) * WRONG_PER_MISTAKE;
       count++)
    if (add_blames (evidence, solvent_fit_find (evidence, count, FALSE), blames))
      return TRUE;
  return FALSE;
}

static int
by_confidence (gconstpointer a, gconstpointer b)
{
  return (int) ((const Blame *) b)->confidence - (int) ((const Blame *) a)->confidence;
}

/* Adds @found, the blames for one part, to those for the other. */
static void
merge (GArray *blames, const GArray *found)
{
  for (guint i = 0; i < found->len; i++)
    {
      const Blame *blame = &g_array_index (found, Blame, i);
      Blame *twin = find_blame (blames, blame->mistake);

      if (twin == NULL)
        g_array_append_vals (blames, blame, 1);
      else
        {
          twin->explained += blame->explained;
          twin->confidence = MAX (twin->confidence, blame->confidence);
        }
    }
}

/* Treats each part alone. Where no mistake fits one part, a mistake that fits the other may be a
 * side effect of the same unknown bug, so it is only a possible cause. */
static void
blame_each_part (const SolventFitEvidence *all, GArray *blames)
{
  gboolean unexplained = FALSE;

  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    {
      g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Blame));
      SolventFitEvidence one = solvent_fit_gather (all->suite, all->runs, 1U << part, all->flags);

      if (one.wrong > 1 && !add_simplest (&one, 1, 2, found))
        {
          add_blames (&one, solvent_fit_find (&one, 1, TRUE), found);
          unexplained = TRUE;
        }
      merge (blames, found);
    }
  for (guint i = 0; i < blames->len; i++)
    {
      Blame *blame = &g_array_index (blames, Blame, i);

      blame->wrong = all->wrong;
      if (unexplained && 10 * blame->explained < 9 * blame->wrong)
        blame->confidence = SOLVENT_CONFIDENCE_POSSIBLE;
    }
}

static void
find_blames (const SolventTestSuite *suite,
             const GArray *runs,
             const SolventSolverRun *failure,
             GArray *blames)
{
  SolventFitEvidence evidence =
      solvent_fit_gather (suite, runs, SOLVENT_TEST_CASE_BOTH_PARTS, SOLVENT_FIT_NUMBERS);

  if (evidence.wrong == 0 || add_blames (&evidence, solvent_fit_find_singles (&evidence), blames))
    return;
  /* A bug that shows only on unusual inputs is not the one behind a usual failure. */
  if (!failure->test_case->is_unusual)
    evidence = solvent_fit_gather (suite, runs, evidence.parts, SOLVENT_FIT_ONLY_USUAL);
  if (evidence.wrong == 0 || add_blames (&evidence, solvent_fit_find_singles (&evidence), blames))
    return;

  if (!add_simplest (&evidence, 2, SOLVENT_TEST_CASE_MOST_MISTAKES, blames))
    blame_each_part (&evidence, blames);
}

static char *
describe_evidence (const Blame *blame)
{
  if (blame->explained < blame->wrong)
    return g_strdup_printf (_ ("It accounts for %u of your %u wrong answers."), blame->explained,
                            blame->wrong);
  if (blame->together > 1)
    return g_strdup_printf (
        _ ("With the rest listed, it accounts for all %u of your wrong answers."), blame->wrong);
  if (blame->wrong == 1)
    return g_strdup (_ ("It accounts for your one wrong answer."));
  if (blame->wrong == 2)
    return g_strdup (_ ("It accounts for both of your wrong answers."));
  return g_strdup_printf (_ ("It accounts for all %u of your wrong answers."), blame->wrong);
}

/* Whether the small inputs leave room for @mistake. One that depends on ties may give any number
 * there, but another must give some of the wrong ones. */
static gboolean
is_tenable (const SolventFitEvidence *evidence, const SolventMistake *mistake)
{
  g_autoptr (GArray) fits = NULL;

  if (mistake->depends_on_ties)
    return TRUE;
  fits = solvent_fit_find (evidence, 1, evidence->wrong > 0);
  for (guint i = 0; i < fits->len; i++)
    if (evidence->suite->get_mistake (
            g_array_index (fits, SolventFit, i).hypothesis.mistakes[0].mistake) == mistake)
      return TRUE;
  return FALSE;
}

/* Adds what Explain My Answer finds for the wrong numbers of @run. */
static void
add_explained (const SolventTestSuite *suite,
               const GArray *runs,
               const SolventSolverRun *run,
               GArray *blames,
               SolventFinding *finding)
{
  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    {
      SolventFitEvidence evidence =
          solvent_fit_gather (suite, runs, 1U << part, SOLVENT_FIT_NUMBERS);
      g_autoptr (SolventFinding) explained = NULL;

      if (solvent_solver_run_is_wrong (run, part) &&
          solvent_test_suite_is_number (suite, run->got[part]))
        explained = suite->explain (run->test_case, part, run->got[part]);
      for (guint i = 0; explained != NULL && i < explained->causes->len; i++)
        {
          const SolventCause *cause = explained->causes->pdata[i];
          Blame blame = { cause->mistake, MIN (cause->confidence, SOLVENT_CONFIDENCE_POSSIBLE) };

          if (blames->len == MOST_CAUSES || find_blame (blames, cause->mistake) != NULL ||
              (blame.confidence == SOLVENT_CONFIDENCE_LEAD && blames->len > 0) ||
              !is_tenable (&evidence, cause->mistake))
            continue;
          g_array_append_val (blames, blame);
          solvent_finding_add_cause (finding, blame.mistake, blame.confidence)->evidence =
              g_strdup_printf (blame.confidence == SOLVENT_CONFIDENCE_LEAD
                                   ? _ ("On the full-size input, it gives numbers near your %lld.")
                                   : _ ("On the full-size input, it can give your %lld."),
                               (long long) run->got[part]);
        }
    }
}

void
solvent_rank_causes (const SolventTestSuite *suite,
                     const GArray *runs,
                     const SolventSolverRun *failure,
                     SolventFinding *finding)
{
  g_autoptr (GArray) blames = g_array_new (FALSE, FALSE, sizeof (Blame));
  guint part = solvent_solver_run_get_part (failure);
  const SolventMistake *lead;

  find_blames (suite, runs, failure, blames);
  g_array_sort (blames, by_confidence);
  g_array_set_size (blames, MIN (blames->len, MOST_CAUSES));
  for (guint i = 0; i < blames->len; i++)
    {
      const Blame *blame = &g_array_index (blames, Blame, i);
      const Blame *first = &g_array_index (blames, Blame, 0);

      /* Beside a likely cause of every wrong answer, one of a few adds nothing. */
      if (first->confidence == SOLVENT_CONFIDENCE_LIKELY && first->explained == first->wrong &&
          2 * blame->explained < blame->wrong)
        continue;
      solvent_finding_add_cause (finding, blame->mistake, blame->confidence)->evidence =
          describe_evidence (blame);
    }
  if (finding->verdict == SOLVENT_VERDICT_EXPLAINED)
    return;

  for (guint i = 0; suite->explain != NULL && i < runs->len; i++)
    {
      const SolventSolverRun *run = &g_array_index (runs, SolventSolverRun, i);

      if (run->test_case->most_mistakes == 0 && solvent_solver_run_has_wrong_number (run))
        {
          add_explained (suite, runs, run, blames, finding);
          break;
        }
    }
  lead = suite->find_lead (failure->test_case, part, failure->got[part]);
  if (lead != NULL)
    solvent_finding_add_cause (finding, lead, SOLVENT_CONFIDENCE_LEAD);
}
