/* Each run needs the input at the same path, so each of those that run at once has a lane: a folder
 * with its own copy of the project. The very first run is alone, since it may build the solver. */
#include "cli/test/runner.h"

#include "cli/test/paths.h"
#include "cli/test/signals.h"

#include <signal.h>

#define MOST_LANES 16
#define LEAST_SECONDS 10
#define LEAST_BYTES ((gsize) 32 << 20)
/* For the user's own input, and for a first run in the project. */
#define OWN_SECONDS 120
#define OWN_BYTES ((gsize) 256 << 20)
/* How many times what the user's own input took any other may take. */
#define ALLOWANCE 3

typedef struct
{
  char *folder; /* NULL until it is first needed */
  CliChild *child;
  guint index; /* of its test case */
  guint runs;
} Lane;

struct _CliRunner
{
  const CliLaunch *launch;
  double fixed_seconds;
  CliChildLimits limits;
  char *scratch;
  Lane lanes[MOST_LANES];
  guint lane_count;
};

/* One call of cli_runner_run(). */
typedef struct
{
  const GPtrArray *test_cases;
  GArray *runs; /* of SolventSolverRun, with no test case until that has run */
  guint started, told;
  gboolean is_wanted;
} Batch;

/* All the copies together keep to the limits for one. */
static guint
count_lanes (const CliProject *project)
{
  guint64 count = MIN (g_get_num_processors (), MOST_LANES);

  if (project != NULL)
    count = MIN (count, MIN (CLI_PROJECT_MOST_BYTES / (project->bytes + 1),
                             CLI_PROJECT_MOST_FILES / (project->entries->len + 1)));
  return MAX (count, 1);
}

CliRunner *
cli_runner_new (const CliLaunch *launch, double seconds, GError **error)
{
  g_autoptr (CliRunner) self = g_new0 (CliRunner, 1);
  g_autofree char *scratch = NULL;

  *self = (CliRunner){
    launch, seconds, { LEAST_SECONDS, LEAST_BYTES }, .lane_count = count_lanes (launch->project)
  };
  cli_signals_hold ();
  scratch = g_dir_make_tmp ("solvent-XXXXXX", error);
  if (scratch == NULL)
    return NULL;
  self->scratch = cli_paths_resolve (scratch);
  return g_steal_pointer (&self);
}

void
cli_runner_free (CliRunner *self)
{
  for (Lane *lane = self->lanes; lane < self->lanes + MOST_LANES; lane++)
    {
      g_clear_pointer (&lane->child, cli_child_free);
      g_free (lane->folder);
    }
  cli_child_end_orphans ();
  if (self->scratch != NULL)
    cli_paths_remove_tree (self->scratch);
  g_free (self->scratch);
  g_free (self);
  cli_signals_release ();
}

gboolean
cli_runner_go_single (CliRunner *self)
{
  gboolean were_several = self->lane_count > 1;

  self->lane_count = 1;
  return were_several;
}

static CliChildLimits
choose_limits (const CliRunner *self, const SolventTestCase *test_case)
{
  CliChildLimits limits = self->limits;

  if (test_case->rank == SOLVENT_TEST_CASE_OWN ||
      (self->launch->project != NULL && self->lanes[0].runs == 0))
    limits = (CliChildLimits){ OWN_SECONDS, OWN_BYTES };
  if (self->fixed_seconds > 0)
    limits.seconds = self->fixed_seconds;
  return limits;
}

static gboolean
start (CliRunner *self, Lane *lane, Batch *batch, GError **error)
{
  const SolventTestCase *test_case = batch->test_cases->pdata[batch->started];

  if (lane->folder == NULL)
    {
      lane->folder = g_strdup_printf ("%s/%d", self->scratch, (int) (lane - self->lanes));
      if (!cli_launch_prepare (self->launch, lane->folder, error))
        return FALSE;
    }
  lane->index = batch->started++;
  lane->child = cli_launch_start (self->launch, lane->folder, test_case,
                                  choose_limits (self, test_case), error);
  return lane->child != NULL;
}

static void
finish (CliRunner *self, Lane *lane, Batch *batch)
{
  SolventSolverRun *run = &g_array_index (batch->runs, SolventSolverRun, lane->index);
  gsize bytes = cli_child_describe (lane->child, run);
  gboolean is_first = self->lanes[0].runs == 0;

  run->test_case = solvent_test_case_ref (batch->test_cases->pdata[lane->index]);
  run->out = cli_launch_restore_paths (lane->folder, run->out);
  run->err = cli_launch_restore_paths (lane->folder, run->err);
  g_clear_pointer (&lane->child, cli_child_free);
  /* A solver that never ends on the user's own input sets no measure, but may still be a slow one.
   */
  if (run->test_case->rank == SOLVENT_TEST_CASE_OWN || is_first)
    {
      gboolean stopped = run->fate == SOLVENT_SOLVER_RUN_STOPPED;

      self->limits.seconds =
          MAX (self->limits.seconds, ALLOWANCE * (stopped ? LEAST_SECONDS : run->seconds));
      self->limits.bytes = MAX (self->limits.bytes, stopped ? 0 : ALLOWANCE * bytes);
    }
  /* Building the solver again in another lane is Solvent's doing, and no sign of a slow solver. */
  if (lane->runs++ == 0 && lane > self->lanes && run->fate != SOLVENT_SOLVER_RUN_STOPPED)
    run->seconds = run->strain = 0;
}

static void
signal_all (const CliRunner *self, int number)
{
  for (const Lane *lane = self->lanes; lane < self->lanes + MOST_LANES; lane++)
    if (lane->child != NULL)
      cli_child_signal (lane->child, number);
}

/* Waits until some child is over. */
static gboolean
wait_for_child (const CliRunner *self, GError **error)
{
  while (cli_signals_check (error))
    {
      for (const Lane *lane = self->lanes; lane < self->lanes + MOST_LANES; lane++)
        if (lane->child != NULL && cli_child_is_over (lane->child))
          return TRUE;
      g_main_context_iteration (NULL, TRUE);
      if (cli_signals_wants_stop ())
        {
          signal_all (self, SIGSTOP);
          cli_signals_stop ();
          signal_all (self, SIGCONT);
        }
    }
  return FALSE;
}

/* Gives each free lane a test case. Returns how many are busy, or -1 on an error. */
static int
fill_lanes (CliRunner *self, Batch *batch, GError **error)
{
  guint count = self->lanes[0].runs > 0 ? self->lane_count : 1;
  int busy = 0;

  for (Lane *lane = self->lanes; lane < self->lanes + count; lane++)
    {
      if (lane->child == NULL && batch->is_wanted && batch->started < batch->test_cases->len &&
          !start (self, lane, batch, error))
        return -1;
      busy += lane->child != NULL;
    }
  return busy;
}

/* A run that is no longer wanted is left to end, since a build that is killed may spoil its lane.
 */
gboolean
cli_runner_run (CliRunner *self,
                const GPtrArray *test_cases,
                CliRunnerTell *tell,
                gpointer data,
                GError **error)
{
  g_autoptr (GArray) runs = g_array_set_size (solvent_solver_run_new_array (), test_cases->len);
  Batch batch = { test_cases, runs, .is_wanted = TRUE };
  int busy;

  while ((busy = fill_lanes (self, &batch, error)) > 0)
    {
      if (!wait_for_child (self, error))
        return FALSE;
      for (Lane *lane = self->lanes; lane < self->lanes + MOST_LANES; lane++)
        if (lane->child != NULL && cli_child_is_over (lane->child))
          finish (self, lane, &batch);
      while (batch.is_wanted && batch.told < runs->len &&
             g_array_index (runs, SolventSolverRun, batch.told).test_case != NULL)
        batch.is_wanted = tell (&g_array_index (runs, SolventSolverRun, batch.told++), data);
    }
  if (busy == 0)
    cli_child_end_orphans ();
  return busy == 0;
}
