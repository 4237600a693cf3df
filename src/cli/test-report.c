#include "cli/test-report.h"

#include "cli/output.h"
#include "core/base/trial/trial-words.h"

#include <glib/gi18n.h>

static JsonArray *
causes_to_json (const GArray *causes)
{
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < causes->len; i++)
    {
      const SolventLineupCause *cause = &g_array_index (causes, SolventLineupCause, i);
      JsonObject *entry = json_object_new ();

      json_object_set_string_member (entry, "mistake", cause->mistake->id);
      json_object_set_string_member (entry, "description", cause->mistake->description);
      json_object_set_string_member (entry, "confidence",
                                     solvent_lineup_get_id (cause->confidence));
      json_array_add_object_element (list, entry);
    }
  return list;
}

/* One for each part that was asked for. */
static JsonArray *
answers_to_json (const SolventRun *run, const gint64 answers[SOLVENT_PROBE_PARTS])
{
  JsonArray *list = json_array_new ();

  for (guint part = 0; part < SOLVENT_PROBE_PARTS; part++)
    if (answers[part] == SOLVENT_PROBE_NO_ANSWER)
      json_array_add_null_element (list);
    else if (run->got[part] != SOLVENT_PROBE_UNASKED)
      json_array_add_int_element (list, answers[part]);
  return list;
}

static void
print_json (const SolventTrial *trial, Cli *cli)
{
  const SolventRun *failure = solvent_trial_get_failure (trial);
  g_autoptr (JsonObject) reply = json_object_new ();

  json_object_set_string_member (reply, "status", failure != NULL ? "failed" : "passed");
  json_object_set_int_member (reply, "runs", solvent_trial_count_runs (trial));
  if (failure != NULL)
    {
      json_object_set_string_member (reply, "input", failure->probe->text);
      if (solvent_trial_get_exam (trial)->takes_value)
        json_object_set_int_member (reply, "input_value", failure->probe->value);
      json_object_set_array_member (reply, "expected",
                                    answers_to_json (failure, failure->probe->expected));
      json_object_set_array_member (reply, "got", answers_to_json (failure, failure->got));
      json_object_set_boolean_member (reply, "crashed", failure->mishap != NULL);
    }
  json_object_set_array_member (reply, failure != NULL ? "causes" : "warnings",
                                causes_to_json (solvent_trial_get_causes (trial)));
  cli_output_json (cli, reply);
}

static void
print_failure (const SolventExam *exam, const SolventRun *failure)
{
  g_autofree char *comparison = solvent_trial_words_compare (exam, failure);
  g_autofree char *illustration = solvent_trial_words_illustrate (exam, failure);

  g_print ("\n%s\n", failure->probe->text);
  if (exam->takes_value)
    g_print (_ ("Its input is %lld.\n"), (long long) failure->probe->value);
  g_print ("%s\n", comparison);
  if (illustration != NULL)
    g_print ("\n%s\n", illustration);
}

void
cli_test_report_print (const SolventTrial *trial, Cli *cli)
{
  const GArray *causes = solvent_trial_get_causes (trial);
  g_autofree char *verdict = solvent_trial_words_verdict (trial);

  if (cli->json)
    {
      print_json (trial, cli);
      return;
    }

  g_print ("%s\n", verdict);
  if (solvent_trial_get_failure (trial) != NULL)
    print_failure (solvent_trial_get_exam (trial), solvent_trial_get_failure (trial));
  for (guint i = 0; i < causes->len; i++)
    {
      const SolventLineupCause *cause = &g_array_index (causes, SolventLineupCause, i);
      g_autofree char *evidence = solvent_trial_words_evidence (cause);

      g_print ("\n%s: %s\n", solvent_trial_words_confidence (cause),
               _ (cause->mistake->description));
      if (evidence != NULL)
        g_print ("  %s\n", evidence);
    }
}
