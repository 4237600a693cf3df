#include "cli/test/test.h"

#include "cli/common/options.h"
#include "cli/common/output.h"
#include "cli/common/progress.h"
#include "cli/test/runner.h"
#include "core/arcade/diagnosis/test-suite.h"
#include "core/base/error.h"
#include "core/crucible/diagnosis/test-suite.h"
#include "core/diagnosis/test-run.h"
#include "core/diagnosis/test-wording.h"
#include "core/intcode/diagnosis/test-suite.h"

#include <glib/gi18n.h>

#define DEFAULT_SECONDS 10
#define MOST_SECONDS 3600
/* Once there is a failure to show, each further stage gets this many seconds, and a run gets only
 * PATIENCE times as long as the slowest that ended well. */
#define STAGE_SECONDS 15
#define PATIENCE 5

typedef struct
{
  const char *part_text, *seed_text, *seconds_text;
  const char *input_name;
  gint64 part, seed, seconds;
} Options;

static gboolean
parse_options (Options *self, const SolventTestSuite *suite, Cli *cli, GError **error)
{
  const GOptionEntry entries[] = {
    { "part", 0, 0, G_OPTION_ARG_STRING, &self->part_text,
      N_ ("The command prints only this part’s answer"), "1|2" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &self->seed_text, N_ ("Pick other random inputs"), "N" },
    { "input-name", 0, 0, G_OPTION_ARG_FILENAME, &self->input_name,
      N_ ("Run in a scratch folder, with the input under this name"), N_ ("NAME") },
    { "time-limit", 0, 0, G_OPTION_ARG_STRING, &self->seconds_text,
      N_ ("Stop a run after this long (default: 10)"), N_ ("SECONDS") },
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_options_parse (cli, entries, CLI_TAKES_COMMAND | CLI_TAKES_JSON, error) ||
      !cli_options_read_int ("--part", self->part_text, 1, SOLVENT_TEST_CASE_PARTS, &self->part,
                             error))
    return FALSE;
  /* A machine is the same in both parts of its puzzle. */
  self->part = MIN (self->part, suite->parts);
  return cli_options_read_int ("--seed", self->seed_text, 0, G_MAXINT64, &self->seed, error) &&
         cli_options_read_int ("--time-limit", self->seconds_text, 1, MOST_SECONDS, &self->seconds,
                               error);
}

static gboolean
run_all (SolventTestRun *test_run, const Options *options, Cli *cli, GError **error)
{
  g_autoptr (CliRunner) runner = cli_runner_new (
      cli->command, options->input_name, solvent_test_run_get_suite (test_run)->takes_value, error);
  g_autoptr (GTimer) in_stage = g_timer_new ();
  SolventTestRunStage stage = SOLVENT_TEST_RUN_SEEKING;
  double slowest = 0;

  while (runner != NULL && solvent_test_run_advance (test_run))
    {
      g_auto (CliRunnerResult) result = { 0 };
      double limit = (double) options->seconds;

      if (stage != solvent_test_run_get_stage (test_run))
        g_timer_start (in_stage);
      stage = solvent_test_run_get_stage (test_run);
      if (stage != SOLVENT_TEST_RUN_SEEKING && slowest > 0)
        limit = MIN (limit, 1 + PATIENCE * slowest);

      solvent_budget_report (cli->budget, solvent_test_run_get_progress (test_run), 0);
      if (!cli_runner_run (runner, solvent_test_run_get_test_case (test_run), limit, &result,
                           error))
        {
          cli_progress_end (cli);
          return FALSE;
        }
      /* A solver that is slow on the few large inputs may yet be right. */
      if (!result.too_slow ||
          solvent_test_run_get_test_case (test_run)->rank == SOLVENT_TEST_CASE_PLAIN)
        solvent_test_run_tell_printout (test_run, result.printout, result.mishap);
      if (result.mishap == NULL)
        slowest = MAX (slowest, result.seconds);
      if (g_timer_elapsed (in_stage, NULL) > STAGE_SECONDS)
        solvent_test_run_hurry (test_run);
    }
  return runner != NULL;
}

static JsonArray *
causes_to_json (const GPtrArray *causes)
{
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < causes->len; i++)
    {
      const SolventCause *cause = causes->pdata[i];
      JsonObject *entry = json_object_new ();

      json_object_set_string_member (entry, "mistake", cause->mistake->id);
      json_object_set_string_member (entry, "description", cause->mistake->description);
      json_object_set_string_member (entry, "confidence",
                                     cause->confidence == SOLVENT_CONFIDENCE_LIKELY ? "likely"
                                                                                    : "possible");
      json_array_add_object_element (list, entry);
    }
  return list;
}

/* One for each part that was asked for. */
static JsonArray *
answers_to_json (const SolventSolverRun *run, const gint64 answers[SOLVENT_TEST_CASE_PARTS])
{
  JsonArray *list = json_array_new ();

  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    if (answers[part] == SOLVENT_TEST_CASE_NO_ANSWER)
      json_array_add_null_element (list);
    else if (run->got[part] != SOLVENT_TEST_CASE_UNASKED)
      json_array_add_int_element (list, answers[part]);
  return list;
}

static void
print_json (const SolventTestRun *test_run, Cli *cli)
{
  const SolventSolverRun *failure = solvent_test_run_get_failure (test_run);
  const SolventFinding *finding = solvent_test_run_get_finding (test_run);
  g_autoptr (JsonObject) reply = json_object_new ();

  json_object_set_string_member (reply, "status", finding->id);
  json_object_set_int_member (reply, "runs", solvent_test_run_count_runs (test_run));
  if (failure != NULL)
    {
      json_object_set_string_member (reply, "input", failure->test_case->text);
      if (solvent_test_run_get_suite (test_run)->takes_value)
        json_object_set_int_member (reply, "input_value", failure->test_case->value);
      json_object_set_array_member (reply, "expected",
                                    answers_to_json (failure, failure->test_case->expected));
      json_object_set_array_member (reply, "got", answers_to_json (failure, failure->got));
      json_object_set_boolean_member (reply, "crashed", failure->mishap != NULL);
    }
  json_object_set_array_member (reply, failure != NULL ? "causes" : "warnings",
                                causes_to_json (finding->causes));
  cli_output_json (cli, reply);
}

static void
print_failure (const SolventTestSuite *suite, const SolventSolverRun *failure)
{
  g_autofree char *comparison = solvent_test_wording_compare (suite, failure);
  g_autofree char *illustration = solvent_test_wording_illustrate (suite, failure);

  g_print ("\n%s\n", failure->test_case->text);
  if (suite->takes_value)
    g_print (_ ("Its input is %lld.\n"), (long long) failure->test_case->value);
  g_print ("%s\n", comparison);
  if (illustration != NULL)
    g_print ("\n%s\n", illustration);
}

static void
report (const SolventTestRun *test_run, Cli *cli)
{
  const SolventFinding *finding = solvent_test_run_get_finding (test_run);

  if (cli->json)
    {
      print_json (test_run, cli);
      return;
    }

  g_print ("%s\n", finding->text);
  if (solvent_test_run_get_failure (test_run) != NULL)
    print_failure (solvent_test_run_get_suite (test_run), solvent_test_run_get_failure (test_run));
  for (guint i = 0; i < finding->causes->len; i++)
    {
      const SolventCause *cause = finding->causes->pdata[i];

      g_print ("\n%s: %s\n", solvent_test_wording_confidence (cause->confidence),
               cause->description);
      if (cause->evidence != NULL)
        g_print ("  %s\n", cause->evidence);
    }
}

static CliStatus
test (const SolventTestSuite *suite, Cli *cli, GError **error)
{
  Options options = { .seconds = DEFAULT_SECONDS };
  g_autoptr (SolventTestRun) test_run = NULL;
  const SolventSolverRun *failure;

  if (!parse_options (&options, suite, cli, error))
    return CLI_BAD_INPUT;
  test_run = solvent_test_run_new (suite, options.part, options.seed);
  cli_progress_begin (cli);
  if (!run_all (test_run, &options, cli, error))
    return CLI_BAD_INPUT;
  cli_progress_end (cli);

  failure = solvent_test_run_get_failure (test_run);
  if (!solvent_test_run_saw_number (test_run))
    {
      g_autofree char *message =
          g_strjoin (" ",
                     _ ("The command printed no number for any input. Put {} where it takes the "
                        "input’s path, or give --input-name."),
                     failure->mishap, NULL);

      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, "%s", message);
      return CLI_BAD_INPUT;
    }
  report (test_run, cli);
  return failure != NULL ? CLI_NO_SOLUTION : CLI_ANSWERED;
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
