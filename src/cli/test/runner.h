/* Runs the user's command on one input after another, and leaves no process or file behind. */
#pragma once

#include "core/diagnosis/test-case.h"

typedef struct _CliRunner CliRunner;

typedef struct
{
  char *printout;
  char *mishap; /* a translated sentence on how it crashed or was stopped, or NULL */
  double seconds;
  gboolean too_slow;
} CliRunnerResult;

/* Borrows its arguments. @input_name may be NULL. @takes_value is as in SolventTestSuite. */
CliRunner *
cli_runner_new (char *const *command, const char *input_name, gboolean takes_value, GError **error);
/* Where a signal interrupted a run, this ends the program by that signal. */
void cli_runner_free (CliRunner *self);

/* Fails only where the command cannot be started, or a signal asks Solvent to stop. */
gboolean cli_runner_run (CliRunner *self,
                         const SolventTestCase *test_case,
                         double seconds,
                         CliRunnerResult *result,
                         GError **error);
void cli_runner_result_clear (CliRunnerResult *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CliRunner, cli_runner_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CliRunnerResult, cli_runner_result_clear)
