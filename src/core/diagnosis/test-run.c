#include "core/diagnosis/test-run.h"

#include "core/diagnosis/follow-up.h"

#define SCOUTS 6
#define LEAST_SCOUTS 3
#define MOST_FOLLOW_UPS 10
#define MOST_SHRINKS 160
/* A stage ends once its runs have taken this long in all: the second where there is a failure to
 * show, or no sign yet that the solver can be tested. */
#define SEEKING_SECONDS 120
#define STAGE_SECONDS 20
/* A solver that took longer on the user's own input is spared more inputs of that size. */
#define QUICK_SECONDS 2

typedef enum
{
  STARTING,
  OWN_INPUT,
  SCOUTING,   /* a few test cases, to see whether the solver makes sense of them */
  SEEKING,    /* all the plain ones */
  STRETCHING, /* the others, where none has failed */
  NARROWING,  /* one at a time, to tell the mistakes apart */
  SHRINKING,
  CONFIRMING,
  OVER,
} Stage;

struct _SolventTestRun
{
  const SolventTestSuite *suite;
  SolventTestSetup setup;
  guint part;
  SolventRunLog log;

  Stage stage;
  GPtrArray *plan;
  guint told;     /* of the plan */
  guint in_stage; /* runs */
  double seconds; /* in the stage */
  guint next_index;
  GPtrArray *unplain; /* the test cases that are put off until STRETCHING */
  guint skipped;      /* for lack of time */
  gboolean was_close; /* on the small scouts */

  /* From SHRINKING on. Those runs are too much alike to count as evidence, so the log has none. */
  GArray *shrinks;
  int smallest;        /* an index into them, or -1 */
  gboolean has_shrunk; /* in this plan */
  guint resume_at;     /* among the simpler forms */
  gboolean is_fickle;
};

static GPtrArray *
new_list (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) solvent_test_case_unref);
}

SolventTestRun *
solvent_test_run_new (const SolventTestSuite *suite, const SolventTestSetup *setup, guint part)
{
  SolventTestRun self = { suite,
                          *setup,
                          part,
                          .plan = new_list (),
                          .unplain = new_list (),
                          .shrinks = solvent_solver_run_new_array (),
                          .smallest = -1 };

  if (setup->own != NULL)
    solvent_test_case_ref (setup->own);
  solvent_run_log_init (&self.log, suite, part);
  return g_memdup2 (&self, sizeof self);
}

void
solvent_test_run_free (SolventTestRun *self)
{
  g_clear_pointer (&self->setup.own, solvent_test_case_unref);
  solvent_run_log_clear (&self->log);
  g_ptr_array_unref (self->plan);
  g_ptr_array_unref (self->unplain);
  g_array_unref (self->shrinks);
  g_free (self);
}

/* The smallest failure so far, which may be the user's own input; or NULL. */
static const SolventSolverRun *
get_failure (const SolventTestRun *self)
{
  const SolventSolverRun *own = solvent_run_log_get_own (&self->log);
  const SolventSolverRun *failure = solvent_run_log_find_failure (&self->log);

  if (self->smallest >= 0)
    return &g_array_index (self->shrinks, SolventSolverRun, self->smallest);
  if (failure == NULL && own != NULL && solvent_run_log_has_failed (&self->log, own))
    return own;
  return failure;
}

/* Plans the next @count plain test cases. */
static void
plan_plain (SolventTestRun *self, guint count)
{
  while (self->plan->len < count && self->next_index < self->suite->test_cases)
    {
      SolventTestCase *test_case =
          solvent_test_suite_make (self->suite, &self->setup, self->next_index++);

      if (test_case != NULL)
        g_ptr_array_add (test_case->rank == SOLVENT_TEST_CASE_PLAIN ? self->plan : self->unplain,
                         test_case);
    }
}

static void
plan_unplain (SolventTestRun *self)
{
  const SolventSolverRun *own = solvent_run_log_get_own (&self->log);

  for (guint i = 0; i < self->unplain->len; i++)
    {
      SolventTestCase *test_case = self->unplain->pdata[i];

      if (own == NULL || own->seconds < QUICK_SECONDS || test_case->most_mistakes > 0)
        g_ptr_array_add (self->plan, solvent_test_case_ref (test_case));
    }
}

static void
plan_follow_up (SolventTestRun *self)
{
  SolventTestCase *test_case = NULL;

  if (self->in_stage < MOST_FOLLOW_UPS && self->seconds < STAGE_SECONDS && !self->setup.own_size &&
      solvent_follow_up_is_needed (self->suite, self->log.runs))
    test_case =
        solvent_follow_up_choose (self->suite, &self->setup, self->log.runs, self->log.tested);
  if (test_case != NULL)
    g_ptr_array_add (self->plan, test_case);
}

/* Plans the simpler forms of the failure. Those that come before the last to fail have just passed
 * in much the same form, so they go to the end. */
static void
plan_smaller (SolventTestRun *self, guint first)
{
  g_autoptr (GPtrArray) smaller = new_list ();
  const SolventSolverRun *failure = get_failure (self);

  if (failure != NULL && self->suite->simplify != NULL && !self->setup.own_size &&
      self->in_stage < MOST_SHRINKS && self->seconds < STAGE_SECONDS)
    self->suite->simplify (failure->test_case, smaller);
  for (guint i = 0; i < smaller->len; i++)
    {
      SolventTestCase *test_case = smaller->pdata[(first + i) % smaller->len];

      if (!solvent_solver_run_is_among (test_case, self->shrinks))
        g_ptr_array_add (self->plan, solvent_test_case_ref (test_case));
    }
}

/* Plans to run again what speaks against the solver: the failure, or an input that it could not be
 * judged on. */
static void
plan_repeat (SolventTestRun *self)
{
  const SolventSolverRun *run = get_failure (self);
  const GArray *runs = self->log.runs;

  if (run == NULL && self->log.tested != self->log.printed)
    run = &g_array_index (runs, SolventSolverRun, runs->len - 1);
  if (run != NULL && run->test_case->rank != SOLVENT_TEST_CASE_OWN)
    g_ptr_array_add (self->plan, solvent_test_case_ref (run->test_case));
}

static void
enter (SolventTestRun *self, Stage stage)
{
  self->stage = stage;
  self->in_stage = 0;
  self->seconds = 0;
  switch (stage)
    {
    case OWN_INPUT:
      if (self->setup.own != NULL)
        g_ptr_array_add (self->plan, solvent_test_case_ref (self->setup.own));
      break;
    case SCOUTING:
      plan_plain (self, SCOUTS);
      break;
    case SEEKING:
      plan_plain (self, G_MAXUINT);
      break;
    case STRETCHING:
      if (solvent_run_log_find_failure (&self->log) == NULL && self->log.tested != 0)
        plan_unplain (self);
      break;
    case NARROWING:
      plan_follow_up (self);
      break;
    case SHRINKING:
      plan_smaller (self, 0);
      break;
    case CONFIRMING:
      plan_repeat (self);
      break;
    case STARTING:
    case OVER:
    default:
      break;
    }
}

/* A solver that has answered none of the scouts, by its own input's measure, will answer no other.
 * One that has only printed nothing telling may yet do so. */
static gboolean
is_hopeless (const SolventTestRun *self)
{
  const GArray *runs = self->log.runs;

  if (self->log.tested != 0)
    return FALSE;
  for (guint i = self->setup.own != NULL; i < runs->len; i++)
    if (g_array_index (runs, SolventSolverRun, i).fate == SOLVENT_SOLVER_RUN_ENDED)
      return self->log.is_constant || self->seconds > STAGE_SECONDS / 4.0;
  return TRUE;
}

static void
scout_again (SolventTestRun *self, gboolean own_size)
{
  self->setup.own_size = own_size;
  self->next_index = self->skipped = 0;
  g_ptr_array_set_size (self->unplain, 0);
  solvent_run_log_keep (&self->log, 1);
  solvent_run_log_learn (&self->log);
  enter (self, SCOUTING);
}

/* A solver that is a little off on small inputs may not be meant for them. But if it is wrong at
 * its own size too, that was a bug, and small inputs show it better. */
static void
finish_scouting (SolventTestRun *self)
{
  if (self->setup.own_size)
    solvent_run_log_look_for_bug (&self->log);
  if (self->setup.own_size && self->was_close && self->log.has_bug)
    scout_again (self, FALSE);
  else if (!self->setup.own_size && !self->log.has_bug &&
           solvent_run_log_needs_own_size (&self->log))
    {
      self->was_close = solvent_run_log_is_close (&self->log);
      scout_again (self, TRUE);
    }
  else
    enter (self, is_hopeless (self) ? CONFIRMING : SEEKING);
}

const GPtrArray *
solvent_test_run_plan (SolventTestRun *self)
{
  guint told = self->told;

  if (self->stage < SHRINKING && told > 0)
    {
      self->skipped += self->plan->len - told;
      solvent_run_log_learn (&self->log);
    }
  g_ptr_array_set_size (self->plan, 0);
  self->told = 0;

  if (self->stage == SCOUTING)
    finish_scouting (self);
  else if (self->stage == NARROWING)
    plan_follow_up (self);
  else if (self->stage == SHRINKING && self->has_shrunk)
    plan_smaller (self, self->resume_at);
  self->has_shrunk = FALSE;
  while (self->plan->len == 0 && self->stage < OVER)
    enter (self, self->stage + 1);
  return self->plan;
}

/* Takes @run in place of the smallest @failure, if it failed too. A crash does not replace a
 * wrong number, since it may have another cause. */
static void
weigh_smaller (SolventTestRun *self, const SolventSolverRun *run, const SolventSolverRun *failure)
{
  self->has_shrunk =
      solvent_run_log_has_failed (&self->log, run) &&
      (solvent_solver_run_has_wrong_number (run) || !solvent_solver_run_has_wrong_number (failure));
  if (self->has_shrunk)
    self->resume_at = strlen (run->test_case->text) < strlen (failure->test_case->text)
                          ? 0
                          : self->resume_at + self->told - 1;
  solvent_solver_run_append (self->shrinks, run);
  if (self->has_shrunk)
    self->smallest = (int) self->shrinks->len - 1;
}

gboolean
solvent_test_run_tell (SolventTestRun *self, const SolventSolverRun *run)
{
  guint count = self->log.runs->len;
  const SolventSolverRun *read = solvent_run_log_add (&self->log, run);

  self->told++;
  self->in_stage++;
  self->seconds += run->seconds;
  if (self->stage == CONFIRMING)
    {
      self->is_fickle = solvent_run_log_ends_right (&self->log);
      solvent_run_log_keep (&self->log, count);
      return FALSE;
    }
  if (self->stage == SHRINKING)
    {
      g_autoptr (GArray) held = solvent_solver_run_new_array ();

      read = solvent_solver_run_append (held, read);
      solvent_run_log_keep (&self->log, count);
      weigh_smaller (self, read, get_failure (self));
      return !self->has_shrunk && self->in_stage < MOST_SHRINKS && self->seconds < STAGE_SECONDS;
    }
  if (self->stage == SCOUTING)
    return self->in_stage < LEAST_SCOUTS || self->seconds < STAGE_SECONDS;
  return self->seconds < (solvent_run_log_find_failure (&self->log) != NULL || self->log.tested == 0
                              ? STAGE_SECONDS
                              : SEEKING_SECONDS);
}

double
solvent_test_run_get_progress (const SolventTestRun *self)
{
  static const double starts[] = { 0, 0, 0.1, 0.2, 0.7, 0.8, 0.8, 0.99, 1, 1 };
  double share = self->stage == SHRINKING ? (double) self->in_stage / MOST_SHRINKS
                                          : (double) self->told / MAX (self->plan->len, 1);

  return starts[self->stage] + share * (starts[self->stage + 1] - starts[self->stage]);
}

gboolean
solvent_test_run_is_fickle (const SolventTestRun *self)
{
  return self->is_fickle;
}

void
solvent_test_run_report (const SolventTestRun *self, SolventTestReport *report)
{
  *report = (SolventTestReport){ .failure = get_failure (self),
                                 .runs = self->log.runs->len + self->shrinks->len,
                                 .skipped = self->skipped,
                                 .own_size = self->setup.own_size };
  solvent_test_report_judge (report, &self->log, self->part);
}
