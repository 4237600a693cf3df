/* Runs the user's solver on many inputs at once, and leaves no process or file behind. */
#pragma once

#include "cli/test/launch.h"

typedef struct _CliRunner CliRunner;

/* Is told of each run, without its answers, in the order of the test cases. Returns FALSE to have
 * the rest left out. */
typedef gboolean CliRunnerTell (const SolventSolverRun *run, gpointer data);

/* Borrows @launch. @seconds is the limit for every run; or 0, to have it grow from the run on the
 * user's own input. */
CliRunner *cli_runner_new (const CliLaunch *launch, double seconds, GError **error);
/* Where a signal interrupted a run, this ends the program by that signal. */
void cli_runner_free (CliRunner *self);

/* Fails only where the command cannot be started, or a signal asks Solvent to end. */
gboolean cli_runner_run (CliRunner *self,
                         const GPtrArray *test_cases,
                         CliRunnerTell *tell,
                         gpointer data,
                         GError **error);
/* From now on, one run at a time. Returns FALSE where that was so already. */
gboolean cli_runner_go_single (CliRunner *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CliRunner, cli_runner_free)
