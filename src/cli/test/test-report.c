#include "cli/test/test-report.h"

#include "cli/common/output.h"
#include "core/diagnosis/test-wording.h"

#include <glib/gi18n.h>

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

void
cli_test_report_print (const SolventTestRun *test_run, Cli *cli)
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
