#include "core/diagnosis/test-run.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/diagnosis/answer-finder.h"
#include "core/diagnosis/printout.h"
#include "core/diagnosis/rank-causes.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_FOLLOW_UPS 10
#define CONVINCING_FAILURES 4
#define MOST_SHRINKS 160
#define NARROWEST_CHOICE 16

struct _SolventTestRun
{
  const SolventTestSuite *suite;
  guint parts; /* a bit for each that is tested */
  guint64 seed;
  SolventAnswerFinder *finder; /* NULL in a brief test run */

  SolventTestRunStage stage;
  SolventTestCase *test_case;
  guint next_index;
  guint follow_ups;
  GArray *runs;       /* of SolventSolverRun */
  int failure;        /* an index into the runs, or -1 */
  guint unshrunk;     /* how many runs there were when shrinking began */
  GPtrArray *smaller; /* simpler forms of the failure */
  guint next_smaller;
  guint smaller_left;
  gboolean saw_number;
  SolventFinding *finding; /* NULL until all the evidence is in */
};

static void
run_clear (gpointer data)
{
  SolventSolverRun *run = data;

  solvent_test_case_unref (run->test_case);
  g_free (run->mishap);
}

SolventTestRun *
solvent_test_run_new_brief (const SolventTestSuite *suite)
{
  SolventTestRun *self = g_new0 (SolventTestRun, 1);

  self->suite = suite;
  self->parts = (1U << suite->parts) - 1;
  self->runs = g_array_new (FALSE, FALSE, sizeof (SolventSolverRun));
  g_array_set_clear_func (self->runs, run_clear);
  self->failure = -1;
  self->smaller = g_ptr_array_new_with_free_func ((GDestroyNotify) solvent_test_case_unref);
  return self;
}

SolventTestRun *
solvent_test_run_new (const SolventTestSuite *suite, guint part, guint64 seed)
{
  SolventTestRun *self = solvent_test_run_new_brief (suite);

  if (part > 0)
    self->parts = 1U << (part - 1);
  self->seed = seed;
  self->finder = solvent_answer_finder_new (suite, self->parts);
  return self;
}

static SolventSolverRun *
run_at (const SolventTestRun *self, guint index)
{
  return &g_array_index (self->runs, SolventSolverRun, index);
}

static void
add_run (SolventTestRun *self, SolventSolverRun run)
{
  run.test_case = solvent_test_case_ref (run.test_case);
  run.mishap = g_strdup (run.mishap);
  g_array_append_val (self->runs, run);
}

SolventTestRun *
solvent_test_run_copy (const SolventTestRun *self)
{
  SolventTestRun *copy = solvent_test_run_new_brief (self->suite);

  for (guint i = 0; i < self->runs->len; i++)
    add_run (copy, *run_at (self, i));
  copy->parts = self->parts;
  copy->stage = self->stage;
  copy->test_case = self->test_case != NULL ? solvent_test_case_ref (self->test_case) : NULL;
  copy->failure = self->failure;
  return copy;
}

void
solvent_test_run_free (SolventTestRun *self)
{
  g_clear_pointer (&self->finder, solvent_answer_finder_free);
  g_clear_pointer (&self->test_case, solvent_test_case_unref);
  g_array_unref (self->runs);
  g_ptr_array_unref (self->smaller);
  g_clear_pointer (&self->finding, solvent_finding_free);
  g_free (self);
}

static SolventTestCase *
make_test_case (const SolventTestRun *self, guint index)
{
  SolventRandom random = { self->seed };

  random.state = solvent_random_next (&random) + index;
  return self->suite->make_test_case (index, &random);
}

static gboolean
was_run (const SolventTestRun *self, const SolventTestCase *test_case)
{
  for (guint i = 0; i < self->runs->len; i++)
    if (g_str_equal (run_at (self, i)->test_case->text, test_case->text) &&
        run_at (self, i)->test_case->value == test_case->value)
      return TRUE;
  return FALSE;
}

/* Whether more test cases could tell anything new. */
static gboolean
is_in_doubt (const SolventTestRun *self, const GArray *hypotheses)
{
  guint failures = 0;

  for (guint i = 1; i < hypotheses->len; i++)
    if (g_array_index (hypotheses, SolventHypothesis, i).mistakes[0].mistake !=
        g_array_index (hypotheses, SolventHypothesis, 0).mistakes[0].mistake)
      return TRUE;
  for (guint i = 0; i < self->runs->len; i++)
    failures += solvent_test_suite_is_wrong (run_at (self, i), 0) ||
                solvent_test_suite_is_wrong (run_at (self, i), 1);
  return hypotheses->len > 0 && failures < CONVINCING_FAILURES;
}

/* The new test case that best tells apart the mistakes that still fit, or NULL. */
static SolventTestCase *
choose_follow_up (const SolventTestRun *self)
{
  g_autoptr (GArray) hypotheses = solvent_rank_causes_find_hypotheses (self->suite, self->runs);
  guint left = CLAMP (self->suite->effort / (hypotheses->len + 1), NARROWEST_CHOICE,
                      3 * self->suite->test_cases);
  SolventTestCase *best = NULL;
  double least = INFINITY;

  if (self->finder != NULL && !is_in_doubt (self, hypotheses))
    return NULL;
  for (guint index = 0; least > 0 && left > 0; index++)
    {
      g_autoptr (SolventTestCase) test_case = make_test_case (self, index);
      double confusion;

      if (test_case->rank != SOLVENT_TEST_CASE_PLAIN || was_run (self, test_case))
        continue;
      left--;
      confusion = solvent_rank_causes_measure_confusion (self->suite, hypotheses, test_case,
                                                         self->parts, self->failure >= 0);
      if (confusion < least)
        {
          least = confusion;
          g_clear_pointer (&best, solvent_test_case_unref);
          best = g_steal_pointer (&test_case);
        }
    }
  return best;
}

static SolventTestCase *
next_in_order (SolventTestRun *self)
{
  while (self->next_index < self->suite->test_cases)
    {
      g_autoptr (SolventTestCase) test_case = make_test_case (self, self->next_index++);

      if (test_case->rank == SOLVENT_TEST_CASE_PLAIN || self->failure < 0)
        return g_steal_pointer (&test_case);
    }
  return NULL;
}

static SolventTestCase *
next_unshrunk (SolventTestRun *self)
{
  SolventTestCase *test_case = next_in_order (self);

  if (test_case == NULL && self->failure >= 0 && self->follow_ups++ < MOST_FOLLOW_UPS)
    return choose_follow_up (self);
  return test_case;
}

static void
list_smaller (SolventTestRun *self)
{
  g_ptr_array_set_size (self->smaller, 0);
  if (self->failure >= 0 && self->saw_number && self->suite->simplify != NULL)
    self->suite->simplify (run_at (self, self->failure)->test_case, self->smaller);
  self->smaller_left = self->smaller->len;
}

/* Goes round the simpler forms until a whole round has brought no smaller failure. */
static SolventTestCase *
next_smaller (SolventTestRun *self)
{
  while (self->smaller_left > 0 && self->runs->len < self->unshrunk + MOST_SHRINKS)
    {
      SolventTestCase *test_case;

      self->smaller_left--;
      self->next_smaller %= self->smaller->len;
      test_case = self->smaller->pdata[self->next_smaller++];
      if (!was_run (self, test_case))
        return solvent_test_case_ref (test_case);
    }
  return NULL;
}

static SolventFinding *
judge (const SolventTestRun *self, gboolean with_causes)
{
  const SolventSolverRun *failure = solvent_test_run_get_failure (self);
  SolventFinding *finding = failure != NULL
                                ? solvent_finding_new (SOLVENT_VERDICT_WRONG, "failed", NULL)
                                : solvent_finding_new (SOLVENT_VERDICT_RIGHT, "passed", NULL);
  guint runs = self->runs->len;

  if (with_causes)
    solvent_rank_causes (self->suite, self->runs, failure, finding);
  if (failure != NULL)
    finding->text = g_strdup (_ ("Your solver fails on this input:"));
  else if (finding->causes->len > 0)
    finding->text = g_strdup (_ (
        "Your solver passed. It was wrong only on inputs of a kind that the puzzle never gives."));
  else
    finding->text = g_strdup_printf (ngettext ("Your solver was right on %u input.",
                                               "Your solver was right on all %u inputs.", runs),
                                     runs);
  return finding;
}

/* It ends early where two rounds leave one likely cause. */
static void
advance_brief (SolventTestRun *self)
{
  g_autoptr (SolventFinding) finding = judge (self, TRUE);
  gboolean is_settled = self->runs->len >= 2 && finding->causes->len == 1 &&
                        finding->verdict == SOLVENT_VERDICT_EXPLAINED;

  if (self->runs->len < SOLVENT_TEST_RUN_ROUNDS && !is_settled)
    self->test_case = choose_follow_up (self);
  if (self->test_case == NULL)
    self->finding = g_steal_pointer (&finding);
}

static void
advance_full (SolventTestRun *self)
{
  if (self->stage < SOLVENT_TEST_RUN_SHRINKING && (self->test_case = next_unshrunk (self)) == NULL)
    {
      /* Before shrinking, whose runs are too much alike to count as evidence. */
      self->finding = judge (self, self->saw_number);
      self->stage = SOLVENT_TEST_RUN_SHRINKING;
      self->unshrunk = self->runs->len;
      list_smaller (self);
    }
  if (self->stage == SOLVENT_TEST_RUN_SHRINKING)
    self->test_case = next_smaller (self);
}

gboolean
solvent_test_run_advance (SolventTestRun *self)
{
  g_clear_pointer (&self->test_case, solvent_test_case_unref);
  if (self->finder == NULL)
    advance_brief (self);
  else
    advance_full (self);
  if (self->test_case == NULL)
    self->stage = SOLVENT_TEST_RUN_OVER;
  return self->test_case != NULL;
}

void
solvent_test_run_hurry (SolventTestRun *self)
{
  if (self->stage == SOLVENT_TEST_RUN_NARROWING)
    {
      self->next_index = self->suite->test_cases;
      self->follow_ups = MOST_FOLLOW_UPS;
    }
  self->smaller_left = 0;
}

static gboolean
has_failed (const SolventSolverRun *run)
{
  return run->test_case->rank != SOLVENT_TEST_CASE_ADVISORY &&
         (run->mishap != NULL || solvent_test_suite_is_wrong (run, 0) ||
          solvent_test_suite_is_wrong (run, 1));
}

static gboolean
lacks_answer (const SolventSolverRun *run)
{
  return run->mishap != NULL || run->got[0] == SOLVENT_TEST_CASE_NO_ANSWER ||
         run->got[1] == SOLVENT_TEST_CASE_NO_ANSWER;
}

static void
find_first_failure (SolventTestRun *self)
{
  self->failure = -1;
  for (guint i = self->runs->len; i-- > 0;)
    if (has_failed (run_at (self, i)))
      self->failure = (int) i;
  self->stage = self->failure < 0 ? SOLVENT_TEST_RUN_SEEKING : SOLVENT_TEST_RUN_NARROWING;
}

/* Makes the run at @index the failure to show, if it failed. A crash does not replace a wrong
 * number, since it may have another cause. */
static void
weigh_smaller (SolventTestRun *self, guint index)
{
  const SolventSolverRun *run = run_at (self, index), *failure = run_at (self, self->failure);

  if (!has_failed (run) || (lacks_answer (run) && !lacks_answer (failure)))
    return;
  self->next_smaller = strlen (run->test_case->text) < strlen (failure->test_case->text)
                           ? 0
                           : self->next_smaller - 1;
  self->failure = (int) index;
  list_smaller (self);
}

void
solvent_test_run_tell_printout (SolventTestRun *self, const char *text, const char *mishap)
{
  gboolean shrinking = self->stage == SOLVENT_TEST_RUN_SHRINKING;
  guint last = self->runs->len;

  self->saw_number |=
      solvent_answer_finder_add (self->finder, self->test_case, text, mishap == NULL);
  add_run (self, (SolventSolverRun){ self->test_case, .mishap = (char *) mishap });
  /* What was learnt from this printout may change how the earlier ones are read. */
  for (guint i = shrinking ? last : 0; i <= last; i++)
    for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
      run_at (self, i)->got[part] = solvent_answer_finder_get (self->finder, i, part);
  if (shrinking)
    weigh_smaller (self, last);
  else
    find_first_failure (self);
}

/* Of a program's outputs, the last is the answer. */
static gboolean
read_answer (const SolventTestSuite *suite, const char *text, gint64 *answer, GError **error)
{
  g_autoptr (GArray) numbers = solvent_printout_scan (text);
  g_autofree char *excerpt = solvent_text_excerpt (text, text + strlen (text));

  if (numbers->len == 0 || (numbers->len > 1 && !suite->takes_value))
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("“%s” is not one whole number"),
                              excerpt);
  *answer = g_array_index (numbers, SolventPrintoutNumber, numbers->len - 1).value;
  return TRUE;
}

gboolean
solvent_test_run_tell_answers (SolventTestRun *self,
                               const char *const texts[SOLVENT_TEST_CASE_PARTS],
                               gboolean crashed,
                               GError **error)
{
  SolventSolverRun run = { self->test_case,
                           { SOLVENT_TEST_CASE_UNASKED, SOLVENT_TEST_CASE_UNASKED } };
  guint parts = 0;

  for (guint part = 0; part < MIN (self->suite->parts, SOLVENT_TEST_CASE_PARTS); part++)
    {
      if (texts[part][strspn (texts[part], " \t\n")] != '\0')
        {
          if (!read_answer (self->suite, texts[part], &run.got[part], error))
            return FALSE;
        }
      else if (crashed && (self->parts & 1U << part))
        run.got[part] = SOLVENT_TEST_CASE_NO_ANSWER;
      parts |= (guint) (run.got[part] != SOLVENT_TEST_CASE_UNASKED) << part;
    }
  if (parts == 0)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("Type what your solver printed"));

  self->parts = parts;
  add_run (self, run);
  if (has_failed (&run) &&
      (self->failure < 0 ||
       strlen (run.test_case->text) < strlen (run_at (self, self->failure)->test_case->text)))
    self->failure = (int) self->runs->len - 1;
  return TRUE;
}

const SolventTestSuite *
solvent_test_run_get_suite (const SolventTestRun *self)
{
  return self->suite;
}

SolventTestRunStage
solvent_test_run_get_stage (const SolventTestRun *self)
{
  return self->stage;
}

const SolventTestCase *
solvent_test_run_get_test_case (const SolventTestRun *self)
{
  return self->test_case;
}

guint
solvent_test_run_count_runs (const SolventTestRun *self)
{
  return self->runs->len;
}

double
solvent_test_run_get_progress (const SolventTestRun *self)
{
  double asked = (double) self->next_index / self->suite->test_cases;

  if (self->stage < SOLVENT_TEST_RUN_SHRINKING)
    return 0.7 * asked;
  return 0.7 + 0.3 * (self->runs->len - self->unshrunk) / MOST_SHRINKS;
}

gboolean
solvent_test_run_saw_number (const SolventTestRun *self)
{
  return self->saw_number;
}

const SolventSolverRun *
solvent_test_run_get_failure (const SolventTestRun *self)
{
  return self->failure >= 0 ? run_at (self, self->failure) : NULL;
}

const SolventFinding *
solvent_test_run_get_finding (const SolventTestRun *self)
{
  return self->stage == SOLVENT_TEST_RUN_OVER ? self->finding : NULL;
}
