/* The user's own input is the measure of what is fair. A part that is right there, and next to
 * never on Solvent's inputs, relies on something that only real inputs have: it may patch a game's
 * memory, or check its answer against the known one. That is no bug, unless a known mistake gives
 * those very numbers. */
#include "core/diagnosis/run-log.h"

#include "core/diagnosis/fit.h"

/* A run that was stopped is a failure only where all that ended used less of the limits. */
#define STRAIN_OF_QUICK_SOLVER 0.2
#define CLOSE_FACTOR 1.3

/* Over the runs on Solvent's inputs, for one part. */
typedef struct
{
  guint asked, right, close, lost; /* the right and the lost are close too */
} Score;

void
solvent_run_log_init (SolventRunLog *self, const SolventTestSuite *suite, guint part)
{
  *self = (SolventRunLog){ suite, solvent_solver_run_new_array (),
                           .finders = { solvent_answer_finder_new (suite, part),
                                        solvent_answer_finder_new (suite, part) } };
  self->finder = self->finders[0];
}

void
solvent_run_log_clear (SolventRunLog *self)
{
  g_clear_pointer (&self->runs, g_array_unref);
  for (gsize i = 0; i < G_N_ELEMENTS (self->finders); i++)
    g_clear_pointer (&self->finders[i], solvent_answer_finder_free);
}

static SolventSolverRun *
run_at (const SolventRunLog *self, guint index)
{
  return &g_array_index (self->runs, SolventSolverRun, index);
}

const SolventSolverRun *
solvent_run_log_get_own (const SolventRunLog *self)
{
  return self->runs->len > 0 && run_at (self, 0)->test_case->rank == SOLVENT_TEST_CASE_OWN
             ? run_at (self, 0)
             : NULL;
}

static gboolean
is_right_on_own (const SolventRunLog *self, guint part)
{
  const SolventSolverRun *own = solvent_run_log_get_own (self);

  return own != NULL && solvent_solver_run_is_right (own, part);
}

/* Steering that wins the user's own game, of thousands of frames, is good enough. */
static gboolean
is_excused (const SolventRunLog *self, const SolventSolverRun *run, guint part)
{
  return self->suite->is_lost != NULL && is_right_on_own (self, part) &&
         solvent_solver_run_is_wrong (run, part) &&
         self->suite->is_lost (run->test_case, part, run->got[part]);
}

static void
read_answers (SolventRunLog *self, guint index)
{
  SolventSolverRun *run = run_at (self, index);

  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    {
      run->got[part] = solvent_answer_finder_get (self->finder, index, part);
      if (run->test_case->rank != SOLVENT_TEST_CASE_OWN &&
          (!(self->tested & 1U << part) || is_excused (self, run, part)))
        run->got[part] = SOLVENT_TEST_CASE_UNASKED;
    }
}

const SolventSolverRun *
solvent_run_log_add (SolventRunLog *self, const SolventSolverRun *run)
{
  solvent_answer_finder_add (self->finders[0], run->test_case, run->out, run->fate);
  /* After a crash, standard error holds a backtrace. */
  solvent_answer_finder_add (self->finders[1], run->test_case,
                             run->fate == SOLVENT_SOLVER_RUN_ENDED ? run->err : "", run->fate);
  solvent_solver_run_append (self->runs, run);
  read_answers (self, self->runs->len - 1);
  return run_at (self, self->runs->len - 1);
}

void
solvent_run_log_keep (SolventRunLog *self, guint count)
{
  g_array_set_size (self->runs, count);
  for (gsize i = 0; i < G_N_ELEMENTS (self->finders); i++)
    solvent_answer_finder_keep (self->finders[i], count);
}

static Score
score_part (const SolventRunLog *self, guint part)
{
  Score score = { 0 };

  for (guint i = solvent_run_log_get_own (self) != NULL; i < self->runs->len; i++)
    {
      const SolventTestCase *test_case = run_at (self, i)->test_case;
      gint64 got = solvent_answer_finder_get (self->finder, i, part);

      if (got == SOLVENT_TEST_CASE_UNASKED)
        continue;
      score.asked++;
      score.right += got == test_case->expected[part];
      score.lost += self->suite->is_lost != NULL && self->suite->is_lost (test_case, part, got);
      score.close +=
          solvent_answer_finder_is_near (self->suite, test_case, part, got, CLOSE_FACTOR);
    }
  return score;
}

static gboolean
has_number (const SolventRunLog *self, guint part)
{
  for (guint i = solvent_run_log_get_own (self) != NULL; i < self->runs->len; i++)
    if (run_at (self, i)->got[part] > SOLVENT_TEST_CASE_UNASKED)
      return TRUE;
  return FALSE;
}

/* Whether the answers to @part show that the solver makes sense of Solvent's inputs. */
static gboolean
follows_inputs (const SolventRunLog *self, guint part)
{
  Score score = score_part (self, part);

  return (score.right >= 2 && 5 * score.right >= score.asked) ||
         (score.right > 0 && score.right == score.asked) ||
         solvent_fit_explains (self->suite, self->runs, part);
}

void
solvent_run_log_learn (SolventRunLog *self)
{
  SolventAnswerFinderGround ground = solvent_answer_finder_learn (self->finders[0]);
  guint tested = 0;

  self->finder = self->finders[ground < SOLVENT_ANSWER_FINDER_BY_VALUE &&
                               solvent_answer_finder_learn (self->finders[1]) ==
                                   SOLVENT_ANSWER_FINDER_BY_VALUE];
  self->is_constant = solvent_answer_finder_is_constant (self->finder);
  self->printed = 0;
  self->tested = SOLVENT_TEST_CASE_BOTH_PARTS;
  for (guint i = 0; i < self->runs->len; i++)
    {
      read_answers (self, i);
      for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
        self->printed |= (guint) (run_at (self, i)->got[part] != SOLVENT_TEST_CASE_UNASKED) << part;
    }

  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    if (is_right_on_own (self, part) && !self->has_bug ? follows_inputs (self, part)
                                                       : has_number (self, part))
      tested |= 1U << part;
  self->tested = tested;
  for (guint i = 0; i < self->runs->len; i++)
    read_answers (self, i);
}

gboolean
solvent_run_log_needs_own_size (const SolventRunLog *self)
{
  const SolventSolverRun *own = solvent_run_log_get_own (self);

  if (own == NULL || own->fate == SOLVENT_SOLVER_RUN_STOPPED || self->suite->takes_value)
    return FALSE;
  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    {
      Score score = score_part (self, part);

      if (own->got[part] <= SOLVENT_TEST_CASE_UNASKED)
        continue;
      if (is_right_on_own (self, part)
              ? !(self->tested & 1U << part)
              : 2 * score.close <= score.asked && !follows_inputs (self, part))
        return TRUE;
    }
  return self->printed == 0 && !self->is_constant && own->fate == SOLVENT_SOLVER_RUN_ENDED;
}

gboolean
solvent_run_log_is_close (const SolventRunLog *self)
{
  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    {
      Score score = score_part (self, part);

      if (score.close > 0 && 2 * score.close >= score.asked)
        return TRUE;
    }
  return FALSE;
}

void
solvent_run_log_look_for_bug (SolventRunLog *self)
{
  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    {
      Score score = score_part (self, part);

      self->has_bug |= score.close > score.right + score.lost;
    }
  solvent_run_log_learn (self);
}

static gboolean
is_quick (const SolventRunLog *self)
{
  for (guint i = 0; i < self->runs->len; i++)
    if (run_at (self, i)->test_case->rank == SOLVENT_TEST_CASE_PLAIN &&
        run_at (self, i)->fate == SOLVENT_SOLVER_RUN_ENDED &&
        run_at (self, i)->strain > STRAIN_OF_QUICK_SOLVER)
      return FALSE;
  return TRUE;
}

gboolean
solvent_run_log_has_failed (const SolventRunLog *self, const SolventSolverRun *run)
{
  const SolventSolverRun *own = solvent_run_log_get_own (self);
  const SolventTestCase *test_case = run->test_case;

  if (test_case->rank == SOLVENT_TEST_CASE_ADVISORY || !solvent_solver_run_has_wrong (run))
    return FALSE;
  if (solvent_solver_run_has_wrong_number (run))
    return TRUE;
  if (run->fate == SOLVENT_SOLVER_RUN_STOPPED)
    return test_case->rank == SOLVENT_TEST_CASE_PLAIN && is_quick (self);
  return !test_case->may_lack_answer || own == NULL || solvent_solver_run_has_wrong (own);
}

const SolventSolverRun *
solvent_run_log_find_failure (const SolventRunLog *self)
{
  const SolventSolverRun *first = NULL;

  for (guint i = solvent_run_log_get_own (self) != NULL; i < self->runs->len; i++)
    if (solvent_run_log_has_failed (self, run_at (self, i)))
      {
        if (solvent_solver_run_has_wrong_number (run_at (self, i)))
          return run_at (self, i);
        first = first != NULL ? first : run_at (self, i);
      }
  return first;
}

gboolean
solvent_run_log_ends_right (const SolventRunLog *self)
{
  guint last = self->runs->len - 1;

  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    {
      gint64 got = solvent_answer_finder_get (self->finder, last, part);

      if (got != SOLVENT_TEST_CASE_UNASKED && got != run_at (self, last)->test_case->expected[part])
        return FALSE;
    }
  return self->printed != 0;
}
