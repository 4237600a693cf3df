#include "cli/test/report.h"

#include "cli/common/output.h"
#include "core/base/text.h"
#include "core/diagnosis/test-wording.h"

#include <glib/gi18n.h>

/* Some languages put an error before their backtrace, and some after. */
#define FIRST_LINES 10
#define LAST_LINES 30
#define LONGEST_LINE 400

/* Appends the start and the end of @text, indented and safe for a terminal. */
static void
quote (GString *quoted, const char *text)
{
  g_autofree char *valid = g_strchomp (g_utf8_make_valid (text, -1));
  g_auto (GStrv) lines = g_strsplit (valid, "\n", -1);
  guint count = g_strv_length (lines);

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *start = NULL, *printable = NULL;
      glong length = g_utf8_strlen (g_strdelimit (g_strchomp (lines[i]), "\t", ' '), -1);

      if (i >= FIRST_LINES && i + LAST_LINES < count)
        {
          g_string_append (quoted, i == FIRST_LINES ? "  …\n" : "");
          continue;
        }
      start = g_utf8_substring (lines[i], 0, MIN (length, LONGEST_LINE));
      printable = solvent_text_printable (start);
      g_string_append_printf (quoted, "  %s%s\n", printable, length > LONGEST_LINE ? "…" : "");
    }
}

static char *
quote_run (const SolventSolverRun *run)
{
  GString *quoted = g_string_new (NULL);

  quote (quoted, run->out);
  quote (quoted, run->err);
  return g_string_free (quoted, FALSE);
}

static gboolean
lacks_answer (const SolventSolverRun *run)
{
  return run->mishap != NULL || run->got[0] == SOLVENT_TEST_CASE_NO_ANSWER ||
         run->got[1] == SOLVENT_TEST_CASE_NO_ANSWER;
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

/* The lists have an entry for each part that was asked for. */
static void
set_answers (JsonObject *object, const SolventSolverRun *run)
{
  JsonArray *expected = json_array_new (), *got = json_array_new ();
  g_autofree char *printed = lacks_answer (run) ? quote_run (run) : NULL;

  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    {
      if (run->got[part] == SOLVENT_TEST_CASE_UNASKED)
        continue;
      json_array_add_int_element (expected, run->test_case->expected[part]);
      if (run->got[part] == SOLVENT_TEST_CASE_NO_ANSWER)
        json_array_add_null_element (got);
      else
        json_array_add_int_element (got, run->got[part]);
    }
  json_object_set_array_member (object, "expected", expected);
  json_object_set_array_member (object, "got", got);
  json_object_set_boolean_member (object, "crashed", run->mishap != NULL);
  if (printed != NULL)
    json_object_set_string_member (object, "printed", printed);
}

static void
print_json (const SolventTestReport *report,
            const SolventTestSuite *suite,
            const CliLaunch *launch,
            Cli *cli)
{
  const SolventSolverRun *failure = report->failure;
  g_autoptr (JsonObject) reply = json_object_new ();
  JsonArray *parts = json_array_new ();

  json_object_set_string_member (reply, "status", report->finding->id);
  json_object_set_int_member (reply, "runs", report->runs);
  if (failure != NULL)
    {
      g_autoptr (GString) text = cli_launch_get_text (launch, failure->test_case);

      json_object_set_string_member (
          reply, "input",
          g_utf8_validate_len (text->str, text->len, NULL) ? text->str : failure->test_case->text);
      if (suite->takes_value)
        json_object_set_int_member (
            reply, "input_value",
            failure->test_case->values[solvent_solver_run_get_part (failure)]);
      set_answers (reply, failure);
    }
  json_object_set_array_member (reply, failure != NULL ? "causes" : "warnings",
                                causes_to_json (report->finding->causes));

  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    if (report->parts & 1U << part)
      json_array_add_int_element (parts, part + 1);
  json_object_set_array_member (reply, "parts", parts);
  if (report->own != NULL)
    {
      JsonObject *own = json_object_new ();

      set_answers (own, report->own);
      json_object_set_object_member (reply, "own_input", own);
      json_object_set_boolean_member (reply, "own_size", report->own_size);
    }
  cli_output_json (cli, reply);
  for (guint i = 0; i < report->notes->len; i++)
    cli_output_message ("%s", (const char *) report->notes->pdata[i]);
}

static void
print_answers (const SolventTestSuite *suite, const SolventSolverRun *run)
{
  g_autofree char *comparison = solvent_test_wording_compare (suite, run);
  g_autofree char *quoted = lacks_answer (run) ? quote_run (run) : NULL;

  if (suite->takes_value && run->test_case->expected[1] == SOLVENT_TEST_CASE_UNASKED)
    g_print (_ ("Its input is %lld.\n"), (long long) run->test_case->values[0]);
  g_print ("%s\n", comparison);
  if (quoted != NULL && *quoted != '\0')
    g_print ("%s\n%s", _ ("It printed:"), quoted);
}

static void
print_failure (const SolventTestSuite *suite, const SolventSolverRun *failure)
{
  const SolventTestCase *test_case = failure->test_case;
  g_autofree char *illustration = solvent_test_wording_illustrate (suite, failure);

  if (test_case->abridged != NULL)
    g_print ("\n%s\n%s\n\n", test_case->abridged, _ ("With --json, it is given in full."));
  else
    g_print ("\n%s\n", test_case->text);
  print_answers (suite, failure);
  if (illustration != NULL)
    g_print ("\n%s\n", illustration);
}

static void
print_text (const SolventTestReport *report, const SolventTestSuite *suite)
{
  const SolventFinding *finding = report->finding;

  if (report->fails_on_own)
    {
      g_print ("%s\n", _ ("Your solver fails on your own input."));
      print_answers (suite, report->own);
      g_print ("\n");
    }
  g_print ("%s\n", finding->text);
  if (report->failure != NULL && report->failure != report->own)
    print_failure (suite, report->failure);
  for (guint i = 0; i < finding->causes->len; i++)
    {
      const SolventCause *cause = finding->causes->pdata[i];

      g_print ("\n%s: %s\n",
               report->failure != NULL ? solvent_test_wording_confidence (cause->confidence)
                                       : _ ("Warning"),
               cause->description);
      if (cause->evidence != NULL)
        g_print ("  %s\n", cause->evidence);
    }
  for (guint i = 0; i < report->notes->len; i++)
    g_print ("%s%s\n", i == 0 ? "\n" : "", (const char *) report->notes->pdata[i]);
}

static void
print_untested (const SolventTestReport *report, const SolventTestSuite *suite)
{
  const SolventSolverRun *run = report->unanswered;
  const gint64 *expected = report->own != NULL ? report->own->test_case->expected : NULL;
  g_autofree char *quoted = quote_run (run);

  cli_output_message ("%s", report->finding->text);
  if (run->mishap != NULL)
    g_printerr ("%s\n", run->mishap);
  if (*quoted == '\0')
    g_printerr ("%s\n", _ ("It printed nothing."));
  else
    g_printerr ("\n%s\n%s\n",
                run == report->own ? _ ("On your own input, it printed:")
                                   : _ ("On a test input, it printed:"),
                quoted);
  for (guint i = 0; i < report->notes->len; i++)
    g_printerr ("%s\n", (const char *) report->notes->pdata[i]);
  if (run == report->own && expected != NULL && !suite->takes_value &&
      expected[1] != SOLVENT_TEST_CASE_UNASKED)
    g_printerr (_ ("The answers for your own input are %lld and %lld.\n"), (long long) expected[0],
                (long long) expected[1]);
}

CliStatus
cli_report_print (const SolventTestReport *report,
                  const SolventTestSuite *suite,
                  const CliLaunch *launch,
                  Cli *cli)
{
  if (report->finding->verdict == SOLVENT_VERDICT_UNKNOWN)
    {
      print_untested (report, suite);
      return CLI_BAD_INPUT;
    }
  if (cli->json)
    print_json (report, suite, launch, cli);
  else
    print_text (report, suite);
  return report->failure != NULL ? CLI_NO_SOLUTION : CLI_ANSWERED;
}
