/* A mistake is blamed only for the numbers that it reproduces. The simplest hypothesis that fits
 * every run wins: one mistake; then one that is in only one part's code; then two at once; then one
 * in each part. Failing those, the mistakes that reproduce a good share of the numbers are listed.
 */
#include "core/diagnosis/rank-causes.h"

#include <glib/gi18n.h>

#define BOTH_PARTS 3U
#define MOST_CAUSES 4
/* With fewer wrong answers than this, some pair of mistakes would fit by chance. */
#define ENOUGH_FOR_PAIRS 7
/* Fewer runs than this may all give the same answer by chance. */
#define ENOUGH_RUNS 4
/* It matters more to tell a hypothesis from a right solver than from another hypothesis. */
#define RIGHT_SOLVER_WEIGHT 12

typedef struct
{
  SolventHypothesis hypothesis;
  guint hits;   /* wrong numbers that it gives too */
  guint blanks; /* missing answers that it lacks too */
  guint doubts; /* answers that it does not give, though another order of ties might */
  guint misses; /* answers that it does not give */
} Fit;

typedef struct
{
  const SolventTestSuite *suite;
  const GArray *runs;
  guint parts;
  guint wrong, right; /* answers, in those parts */
} Evidence;

typedef struct
{
  guint count;
  gint64 answers[SOLVENT_TEST_SUITE_TIE_ORDERS];
} Prediction;

/* A cause, while the evidence for it is being added up. */
typedef struct
{
  const SolventMistake *mistake;
  SolventConfidence confidence;
  guint explained; /* how many of the wrong answers it gives too */
  guint wrong;
} Blame;

static gint64
plausible (const SolventTestSuite *suite, gint64 answer)
{
  return answer >= suite->least && answer <= suite->most ? answer : SOLVENT_TEST_CASE_NO_ANSWER;
}

static guint
count_tie_orders (const SolventTestSuite *suite, const SolventHypothesis *hypothesis)
{
  for (guint i = 0; i < hypothesis->count; i++)
    if (suite->get_mistake (hypothesis->mistakes[i].mistake)->depends_on_ties)
      return SOLVENT_TEST_SUITE_TIE_ORDERS;
  return 1;
}

static gboolean
predicts (const Prediction *self, gint64 answer)
{
  for (guint i = 0; i < self->count; i++)
    if (self->answers[i] == answer)
      return TRUE;
  return FALSE;
}

/* The different answers that @hypothesis may give. It stops early at the one that is @sought. */
static Prediction
predict (const SolventTestSuite *suite,
         const SolventHypothesis *hypothesis,
         const SolventTestCase *test_case,
         guint part,
         gint64 sought)
{
  Prediction self = { 0 };

  for (guint ties = 0; ties < count_tie_orders (suite, hypothesis) && !predicts (&self, sought);
       ties++)
    {
      gint64 answer =
          plausible (suite, suite->run_faulty_solver (test_case, part, hypothesis, ties));

      if (!predicts (&self, answer))
        self.answers[self.count++] = answer;
    }
  return self;
}

static Evidence
gather (const SolventTestSuite *suite, const GArray *runs, guint parts)
{
  Evidence self = { suite, runs, parts };

  for (guint i = 0; i < runs->len; i++)
    for (guint part = 0; part < suite->parts; part++)
      {
        const SolventSolverRun *run = &g_array_index (runs, SolventSolverRun, i);

        if ((parts & 1U << part) && run->got[part] != SOLVENT_TEST_CASE_UNASKED)
          *(solvent_test_suite_is_wrong (run, part) ? &self.wrong : &self.right) += 1;
      }
  return self;
}

static void
compare (const SolventTestSuite *suite, const SolventSolverRun *run, guint part, Fit *fit)
{
  gint64 got = plausible (suite, run->got[part]);
  Prediction predicted = predict (suite, &fit->hypothesis, run->test_case, part, got);

  if (!predicts (&predicted, got))
    *(predicted.count > 1 ? &fit->doubts : &fit->misses) += 1;
  else if (solvent_test_suite_is_wrong (run, part))
    *(got == SOLVENT_TEST_CASE_NO_ANSWER ? &fit->blanks : &fit->hits) += 1;
}

/* Gives up past @most_misses. The wrong answers go first, since they rule most hypotheses out. */
static Fit
measure (const Evidence *self, SolventHypothesis hypothesis, guint most_misses)
{
  Fit fit = { hypothesis };

  for (int wrong = TRUE; wrong >= FALSE; wrong--)
    for (guint i = 0; i < self->runs->len && fit.misses <= most_misses; i++)
      for (guint part = 0; part < self->suite->parts; part++)
        {
          const SolventSolverRun *run = &g_array_index (self->runs, SolventSolverRun, i);

          if ((self->parts & 1U << part) && run->got[part] != SOLVENT_TEST_CASE_UNASKED &&
              solvent_test_suite_is_wrong (run, part) == wrong)
            compare (self->suite, run, part, &fit);
        }
  return fit;
}

static GArray *
list_singles (const SolventTestSuite *suite)
{
  GArray *hypotheses = g_array_new (FALSE, FALSE, sizeof (SolventHypothesis));

  for (guint mistake = 0; suite->get_mistake (mistake) != NULL; mistake++)
    for (guint style = 0; style < suite->get_mistake (mistake)->styles; style++)
      g_array_append_vals (hypotheses, &(SolventHypothesis){ 1, { { mistake, style } } }, 1);
  return hypotheses;
}

static GArray *
list_pairs (const SolventTestSuite *suite)
{
  g_autoptr (GArray) singles = list_singles (suite);
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (SolventHypothesis));

  for (guint i = 0; i < singles->len; i++)
    for (guint j = 0; j < i; j++)
      {
        SolventHypothesis pair = { 2,
                                   { g_array_index (singles, SolventHypothesis, j).mistakes[0],
                                     g_array_index (singles, SolventHypothesis, i).mistakes[0] } };

        if (pair.mistakes[0].mistake != pair.mistakes[1].mistake)
          g_array_append_val (pairs, pair);
      }
  return pairs;
}

static int
merit (const Fit *fit)
{
  return (int) (4 * fit->hits + 2 * fit->blanks) - (int) (2 * fit->misses + fit->doubts);
}

static int
by_merit (gconstpointer a, gconstpointer b)
{
  return merit (b) - merit (a);
}

/* Returns a GArray of Fit, best first: of the hypotheses that fit every run or, if @roughly, a good
 * share of the runs. */
static GArray *
find_fits (const Evidence *self, const GArray *hypotheses, gboolean roughly)
{
  GArray *fits = g_array_new (FALSE, FALSE, sizeof (Fit));
  guint most_misses = roughly ? self->wrong : 0;

  for (guint i = 0; i < hypotheses->len; i++)
    {
      Fit fit = measure (self, g_array_index (hypotheses, SolventHypothesis, i), most_misses);
      guint explained = fit.hits + fit.blanks;

      if (fit.misses <= most_misses &&
          (roughly ? fit.hits > 0 && 3 * explained >= self->wrong : 3 * fit.doubts <= explained))
        g_array_append_val (fits, fit);
    }
  g_array_sort (fits, by_merit);
  return fits;
}

/* The single mistakes that fit both parts, or else the one part that is ever wrong. */
static GArray *
find_single_fits (Evidence *self)
{
  g_autoptr (GArray) singles = list_singles (self->suite);
  g_autoptr (GArray) fits = find_fits (self, singles, FALSE);

  for (guint part = 0; fits->len == 0 && self->parts == BOTH_PARTS && part < self->suite->parts;
       part++)
    if (self->wrong > 0 && gather (self->suite, self->runs, 1U << part).wrong == self->wrong)
      {
        self->parts = 1U << part;
        return find_fits (self, singles, FALSE);
      }
  return g_steal_pointer (&fits);
}

GArray *
solvent_rank_causes_find_hypotheses (const SolventTestSuite *suite, const GArray *runs)
{
  Evidence evidence = gather (suite, runs, BOTH_PARTS);
  g_autoptr (GArray) fits = find_single_fits (&evidence);
  GArray *hypotheses = g_array_new (FALSE, FALSE, sizeof (SolventHypothesis));

  for (guint i = 0; i < fits->len; i++)
    g_array_append_val (hypotheses, g_array_index (fits, Fit, i).hypothesis);
  return hypotheses;
}

static gboolean
includes (const Fit *fit, guint mistake)
{
  return fit->hypothesis.mistakes[0].mistake == mistake ||
         (fit->hypothesis.count > 1 && fit->hypothesis.mistakes[1].mistake == mistake);
}

/* A mistake is likely only where it explains nearly every wrong answer, and no hypothesis without
 * it does nearly as well. */
static SolventConfidence
judge (const Evidence *self, const GArray *fits, const Fit *fit, guint mistake)
{
  guint explained = fit->hits + fit->blanks;

  for (guint i = 0; i < fits->len; i++)
    {
      const Fit *rival = &g_array_index (fits, Fit, i);

      if (!includes (rival, mistake) && (rival->misses == 0 || 4 * merit (rival) > 3 * merit (fit)))
        return SOLVENT_CONFIDENCE_POSSIBLE;
    }
  if (12 * fit->misses > explained || 6 * explained < 5 * self->wrong)
    return SOLVENT_CONFIDENCE_POSSIBLE;
  /* Any bug may crash a solver, so missing answers count only where it also gave some numbers. */
  return fit->hits > 1 || (self->runs->len > 2 && (fit->hits > 0 || self->right > 0))
             ? SOLVENT_CONFIDENCE_LIKELY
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
add_blames (const Evidence *self, GArray *fits, GArray *blames)
{
  g_autoptr (GArray) owned = fits;

  for (guint i = 0; i < fits->len; i++)
    for (guint nth = 0; nth < g_array_index (fits, Fit, i).hypothesis.count; nth++)
      {
        const Fit *fit = &g_array_index (fits, Fit, i);
        guint mistake = fit->hypothesis.mistakes[nth].mistake;
        Blame blame = { self->suite->get_mistake (mistake), judge (self, fits, fit, mistake),
                        fit->hits + fit->blanks, self->wrong };

        if (blames->len < MOST_CAUSES && find_blame (blames, blame.mistake) == NULL &&
            4 * merit (fit) >= 3 * merit (&g_array_index (fits, Fit, 0)))
          g_array_append_val (blames, blame);
      }
  return owned->len > 0;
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
blame_each_part (const Evidence *all, const GArray *singles, GArray *blames)
{
  gboolean unexplained = FALSE;

  for (guint part = 0; part < all->suite->parts; part++)
    {
      g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Blame));
      Evidence one = gather (all->suite, all->runs, 1U << part);

      if (one.wrong > 1 && !add_blames (&one, find_fits (&one, singles, FALSE), found))
        {
          add_blames (&one, find_fits (&one, singles, TRUE), found);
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

/* Returns a GArray of Blame, firmest first. */
static GArray *
find_blames (const SolventTestSuite *suite, const GArray *runs)
{
  GArray *blames = g_array_new (FALSE, FALSE, sizeof (Blame));
  g_autoptr (GArray) singles = list_singles (suite), pairs = list_pairs (suite);
  Evidence all = gather (suite, runs, BOTH_PARTS);

  if (all.wrong == 0 || add_blames (&all, find_single_fits (&all), blames))
    return blames;
  if (all.wrong < ENOUGH_FOR_PAIRS || !add_blames (&all, find_fits (&all, pairs, FALSE), blames))
    blame_each_part (&all, singles, blames);
  g_array_sort (blames, by_confidence);
  return g_array_set_size (blames, MIN (blames->len, MOST_CAUSES));
}

static char *
describe_evidence (const Blame *blame)
{
  if (blame->explained < blame->wrong)
    return g_strdup_printf (_ ("It accounts for %u of your %u wrong answers."), blame->explained,
                            blame->wrong);
  if (blame->wrong == 1)
    return g_strdup (_ ("It accounts for your one wrong answer."));
  if (blame->wrong == 2)
    return g_strdup (_ ("It accounts for both of your wrong answers."));
  return g_strdup_printf (_ ("It accounts for all %u of your wrong answers."), blame->wrong);
}

/* Whether @part gets one answer, or none, from every run that ends well. */
static gboolean
is_constant (const GArray *runs, guint part)
{
  const SolventSolverRun *first = &g_array_index (runs, SolventSolverRun, 0);

  for (const SolventSolverRun *run = first; run < first + runs->len; run++)
    if (run->got[part] != first->got[part] || run->mishap != NULL)
      return FALSE;
  return runs->len >= ENOUGH_RUNS;
}

/* Where to look, for a solver that no known mistake explains. */
static void
add_lead (const SolventTestSuite *suite,
          const GArray *runs,
          const SolventSolverRun *failure,
          SolventFinding *finding)
{
  static const SolventMistake one_answer = {
    "one-answer",
    N_ ("Only one part’s answer is printed. Print both, or name the part with --part")
  };
  static const SolventMistake input_unread = {
    "input-unread", N_ ("The answer never changes, so the input may not be read. Put {} where the "
                        "solver takes its path, or give --input-name")
  };
  guint part =
      solvent_test_suite_is_wrong (failure, 1) && !solvent_test_suite_is_wrong (failure, 0);
  const SolventCause *first = finding->causes->len > 0 ? finding->causes->pdata[0] : NULL;
  gboolean likely = first != NULL && first->confidence == SOLVENT_CONFIDENCE_LIKELY;
  const SolventMistake *lead = NULL;

  if (is_constant (runs, 0) && is_constant (runs, 1) && !likely)
    {
      g_ptr_array_set_size (finding->causes, 0);
      lead = &input_unread;
    }
  else if (is_constant (runs, part) && failure->got[part] == SOLVENT_TEST_CASE_NO_ANSWER)
    lead = &one_answer;
  else if (!likely && solvent_test_suite_is_wrong (failure, part))
    lead = suite->find_lead (failure->test_case, part, failure->got[part]);
  if (lead != NULL)
    solvent_finding_add_cause (finding, lead, SOLVENT_CONFIDENCE_LEAD);
}

void
solvent_rank_causes (const SolventTestSuite *suite,
                     const GArray *runs,
                     const SolventSolverRun *failure,
                     SolventFinding *finding)
{
  g_autoptr (GArray) blames = find_blames (suite, runs);

  for (guint i = 0; i < blames->len; i++)
    {
      const Blame *blame = &g_array_index (blames, Blame, i);

      solvent_finding_add_cause (finding, blame->mistake, blame->confidence)->evidence =
          describe_evidence (blame);
    }
  if (failure != NULL)
    add_lead (suite, runs, failure, finding);
}

static gboolean
overlap (const Prediction *a, const Prediction *b, guint parts)
{
  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    {
      gboolean shared = !(parts & 1U << part);

      for (guint i = 0; i < a[part].count; i++)
        shared |= predicts (&b[part], a[part].answers[i]);
      if (!shared)
        return FALSE;
    }
  return TRUE;
}

double
solvent_rank_causes_measure_confusion (const SolventTestSuite *suite,
                                       const GArray *hypotheses,
                                       const SolventTestCase *test_case,
                                       guint parts,
                                       gboolean has_failed)
{
  const Prediction right[] = { { 1, { test_case->expected[0] } },
                               { 1, { test_case->expected[1] } } };
  g_autofree Prediction *predictions =
      g_new0 (Prediction, SOLVENT_TEST_CASE_PARTS * hypotheses->len);
  double confusion = 0;

  for (guint i = 0; i < hypotheses->len; i++)
    {
      const SolventHypothesis *hypothesis = &g_array_index (hypotheses, SolventHypothesis, i);
      Prediction *own = &predictions[SOLVENT_TEST_CASE_PARTS * i];
      double weight = 1.0 / suite->get_mistake (hypothesis->mistakes[0].mistake)->styles;

      for (guint part = 0; part < suite->parts; part++)
        if (parts & 1U << part)
          {
            own[part] = predict (suite, hypothesis, test_case, part, SOLVENT_TEST_CASE_UNASKED);
            /* Where ties decide the answer, the user's solver may give one that was not predicted.
             */
            confusion += weight * (own[part].count > 1);
          }
      confusion += weight * (has_failed ? 0.1 : RIGHT_SOLVER_WEIGHT) * overlap (own, right, parts);

      for (guint j = 0; j < i; j++)
        {
          guint other = g_array_index (hypotheses, SolventHypothesis, j).mistakes[0].mistake;

          if (other != hypothesis->mistakes[0].mistake &&
              overlap (own, &predictions[SOLVENT_TEST_CASE_PARTS * j], parts))
            confusion += weight / suite->get_mistake (other)->styles;
        }
    }
  return confusion;
}
