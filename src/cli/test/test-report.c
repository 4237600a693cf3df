#include "cli/test/test-report.h"

#include "cli/common/output.h"
#include "core/diagnosis/test-wording.h"

#include <glib/gi18n.h>

static JsonArray *
causes_to_json (const GArray *causes)
{
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < causes->len; i++)
    {
      const SolventRankCausesCause *cause = &g_array_index (causes, SolventRankCausesCause, i);
      JsonObject *entry = json_object_new ();

      json_object_set_string_member (entry, "mistake", cause->mistake->id);
      json_object_set_string_member (entry, "description", cause->mistake->description);
      json_object_set_string_member (entry, "confidence",
                                     solvent_rank_causes_get_id (cause->confidence));
      json_array_add_object_element (list, entry);
    }
  return list;
}

/* One for each part that was asked for. */
static JsonArray *
answers_to_json (const SolventRun *run, const gint64 answers[SOLVENT_TEST_CASE_PARTS])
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
print_json (const SolventTestRun *trial, Cli *cli)
{
  const SolventRun *failure = solvent_test_run_get_failure (trial);
  g_autoptr (JsonObject) reply = json_object_new ();

  json_object_set_string_member (reply, "status", failure != NULL ? "failed" : "passed");
  json_object_set_int_member (reply, "runs", solvent_test_run_count_runs (trial));
  if (failure != NULL)
    {
      json_object_set_string_member (reply, "input", failure->test_case->text);
      if (solvent_test_run_get_test_suite (trial)->takes_value)
        json_object_set_int_member (reply, "input_value", failure->test_case->value);
      json_object_set_array_member (reply, "expected",
                                    answers_to_json (failure, failure->test_case->expected));
      json_object_set_array_member (reply, "got", answers_to_json (failure, failure->got));
      json_object_set_boolean_member (reply, "crashed", failure->mishap != NULL);
    }
  json_object_set_array_member (reply, failure != NULL ? "causes" : "warnings",
                                causes_to_json (solvent_test_run_get_causes (trial)));
  cli_output_json (cli, reply);
}

static void
print_failure (const SolventTestSuite *test_suite, const SolventRun *failure)
{
  g_autofree char *comparison = solvent_test_wording_compare (test_suite, failure);
  g_autofree char *illustration = solvent_test_wording_illustrate (test_suite, failure);

  g_print ("\n%s\n", failure->test_case->text);
  if (test_suite->takes_value)
    g_print (_ ("Its input is %lld.\n"), (long long) failure->test_case->value);
  g_print ("%s\n", comparison);
  if (illustration != NULL)
    g_print ("\n%s\n", illustration);
}

void
cli_test_report_print (const SolventTestRun *trial, Cli *cli)
{
  const GArray *causes = solvent_test_run_get_causes (trial);
  g_autofree char *verdict = solvent_test_wording_verdict (trial);

  if (cli->json)
    {
      print_json (trial, cli);
      return;
    }

  g_print ("%s\n", verdict);
  if (solvent_test_run_get_failure (trial) != NULL)
    print_failure (solvent_test_run_get_test_suite (trial), solvent_test_run_get_failure (trial));
  for (guint i = 0; i < causes->len; i++)
    {
      const SolventRankCausesCause *cause = &g_array_index (causes, SolventRankCausesCause, i);
      g_autofree char *evidence = solvent_test_wording_evidence (cause);

      g_print ("\n%s: %s\n", solvent_test_wording_confidence (cause),
               _ (cause->mistake->description));
      if (evidence != NULL)
        g_print ("  %s\n", evidence);
    }
}
