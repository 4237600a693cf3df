/* One run of another program, within limits of time and output. It is watched from the default main
 * context, so several can run at once. */
#pragma once

#include "core/diagnosis/solver-run.h"

typedef struct _CliChild CliChild;

typedef struct
{
  double seconds; /* as a CliStopwatch counts them */
  gsize bytes;    /* on each of standard output and standard error */
} CliChildLimits;

/* Starts @argv in @folder, or here for NULL, with the file @input as its standard input. */
CliChild *cli_child_start (char *const *argv,
                           char *const *environment,
                           const char *folder,
                           const char *input,
                           CliChildLimits limits,
                           GError **error);
/* Kills it, if it still runs. */
void cli_child_free (CliChild *self);

/* Sends a signal to it and to all that it has started. */
void cli_child_signal (const CliChild *self, int number);
gboolean cli_child_is_over (const CliChild *self);
/* For one that is over: fills in how it ended and what it printed. Returns how many bytes that was.
 */
gsize cli_child_describe (CliChild *self, SolventSolverRun *run);

/* Kills the processes that broke away from the children. Call it while no child runs. */
void cli_child_end_orphans (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CliChild, cli_child_free)
