#include "cli/test/test.h"

#include "cli/common/options.h"
#include "cli/common/progress.h"
#include "cli/test/report.h"
#include "cli/test/supply.h"
#include "core/arcade/diagnosis/test-suite.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/crucible/diagnosis/test-suite.h"
#include "core/diagnosis/test-run.h"
#include "core/intcode/diagnosis/test-suite.h"

#include <glib/gi18n.h>

#define MOST_SECONDS 3600

typedef struct
{
  const char *part_text, *seed_text, *seconds_text;
  const char *input_file, *input_name;
  gint64 part, seed, seconds;
} Options;

typedef struct
{
  const SolventTestSuite *suite;
  Cli *cli;
  Options options;
  CliLaunch launch;
  SolventTestSetup setup;
  SolventTestRun *test_run;
} Test;

static void
test_clear (Test *self)
{
  cli_launch_clear (&self->launch);
  g_clear_pointer (&self->setup.own, solvent_test_case_unref);
  g_clear_pointer (&self->test_run, solvent_test_run_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Test, test_clear)

static gboolean
parse_options (Options *self, const SolventTestSuite *suite, Cli *cli, GError **error)
{
  const GOptionEntry entries[] = {
    { "input-file", 0, 0, G_OPTION_ARG_FILENAME, &self->input_file,
      N_ ("Your own puzzle input, where your solver reads it"), N_ ("PATH") },
    { "part", 0, 0, G_OPTION_ARG_STRING, &self->part_text, N_ ("Test only this part"), "1|2" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &self->seed_text, N_ ("Pick other random inputs"), "N" },
    { "time-limit", 0, 0, G_OPTION_ARG_STRING, &self->seconds_text,
      N_ ("Stop a run after this long"), N_ ("SECONDS") },
    { "input-name", 0, 0, G_OPTION_ARG_FILENAME, &self->input_name,
      N_ ("Run in a scratch folder, with the input under this name"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_options_parse (cli, entries, CLI_TAKES_COMMAND | CLI_TAKES_JSON, error) ||
      !cli_options_read_int ("--part", self->part_text, 1, SOLVENT_TEST_CASE_PARTS, &self->part,
                             error))
    return FALSE;
  if (self->input_file != NULL && self->input_name != NULL)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("--input-file does the work of --input-name; give only one"));
  /* A machine is the same in both parts of its puzzle. */
  if (suite->takes_value)
    self->part = 0;
  return cli_options_read_int ("--seed", self->seed_text, 0, G_MAXINT64, &self->seed, error) &&
         cli_options_read_int ("--time-limit", self->seconds_text, 1, MOST_SECONDS, &self->seconds,
                               error);
}

static gboolean
check_outside_flatpak (GError **error)
{
  return g_strcmp0 (g_getenv ("FLATPAK_ID"), SOLVENT_APP_ID) != 0 ||
         solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                            _ ("In the Flatpak, Solvent cannot start your programs. Use Test My "
                               "Solver in the app, or build solvent-cli from source and run that"));
}

/* Solves the user's own input, if there is one, and finds how the solver takes its numbers. */
static gboolean
set_up (Test *self, CliRunner *runner, GError **error)
{
  GBytes *own = self->launch.own;
  g_autofree char *text = own != NULL ? solvent_text_decode (own, error) : NULL;

  self->setup.seed = self->options.seed;
  if ((own == NULL || text != NULL) && self->suite->takes_value &&
      !cli_supply_find (runner, &self->launch, text, &self->setup, error))
    return FALSE;
  if (text != NULL)
    self->setup.own = self->suite->read_own (&self->setup, text, error);
  if (own == NULL || self->setup.own != NULL)
    return TRUE;
  g_prefix_error (error, "%s: ", self->options.input_file);
  return FALSE;
}

static gboolean
on_run (const SolventSolverRun *run, gpointer data)
{
  Test *self = data;
  gboolean goes_on = solvent_test_run_tell (self->test_run, run);

  solvent_budget_report (self->cli->budget, solvent_test_run_get_progress (self->test_run), 0);
  return goes_on;
}

/* Runs that share a file outside their folders, such as a program built to /tmp, may spoil each
 * other's answers. Then all is done again, one run at a time. */
static gboolean
run_all (Test *self, GError **error)
{
  g_autoptr (CliRunner) runner =
      cli_runner_new (&self->launch, (double) self->options.seconds, error);

  if (runner == NULL || !set_up (self, runner, error))
    return FALSE;
  do
    {
      const GPtrArray *plan;

      g_clear_pointer (&self->test_run, solvent_test_run_free);
      self->test_run = solvent_test_run_new (self->suite, &self->setup, self->options.part);
      while ((plan = solvent_test_run_plan (self->test_run))->len > 0)
        if (!cli_runner_run (runner, plan, on_run, self, error))
          return FALSE;
    }
  while (solvent_test_run_is_fickle (self->test_run) && cli_runner_go_single (runner));
  return TRUE;
}

static CliStatus
test (const SolventTestSuite *suite, Cli *cli, GError **error)
{
  g_auto (Test) self = { suite, cli };
  g_auto (SolventTestReport) report = { 0 };

  if (!parse_options (&self.options, suite, cli, error) || !check_outside_flatpak (error) ||
      !cli_launch_init (&self.launch, cli->command, self.options.input_file,
                        self.options.input_name, suite->takes_value, error))
    return CLI_BAD_INPUT;
  solvent_budget_report (cli->budget, 0, 0);
  cli_progress_begin (cli);
  if (!run_all (&self, error))
    return CLI_BAD_INPUT;
  solvent_test_run_report (self.test_run, &report);
  cli_progress_end (cli);
  return cli_report_print (&report, suite, &self.launch, cli);
}

CliStatus
cli_test_crucible (Cli *cli, GError **error)
{
  return test (&crucible_test_suite, cli, error);
}

CliStatus
cli_test_intcode (Cli *cli, GError **error)
{
  return test (&intcode_test_suite, cli, error);
}

CliStatus
cli_test_arcade (Cli *cli, GError **error)
{
  return test (&arcade_test_suite, cli, error);
}
