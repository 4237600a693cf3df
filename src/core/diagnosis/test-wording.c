#include "core/diagnosis/test-wording.h"

#include <glib/gi18n.h>

char *
solvent_test_wording_verdict (const SolventTestRun *test_run)
{
  guint runs = solvent_test_run_count_runs (test_run);

  if (solvent_test_run_get_failure (test_run) != NULL)
    return g_strdup (_ ("Your solver fails on this input:"));
  if (solvent_test_run_get_causes (test_run)->len > 0)
    return g_strdup (_ (
        "Your solver passed. It was wrong only on inputs of a kind that the puzzle never gives."));
  return g_strdup_printf (ngettext ("Your solver was right on %u input.",
                                    "Your solver was right on all %u inputs.", runs),
                          runs);
}

char *
solvent_test_wording_compare (const SolventTestSuite *suite, const SolventSolverRun *run)
{
  GString *text = g_string_new (run->mishap);

  for (guint part = 0; part < suite->parts; part++)
    {
      const char *title = _ (suite->titles[part]);
      long long got = run->got[part], expected = run->test_case->expected[part];

      if (got == SOLVENT_TEST_CASE_UNASKED)
        continue;
      if (text->len > 0)
        g_string_append_c (text, '\n');
      if (got == expected)
        g_string_append_printf (text, _ ("%s: %lld is right."), title, got);
      else if (got == SOLVENT_TEST_CASE_NO_ANSWER)
        g_string_append_printf (text, _ ("%s: your solver gave no answer; it should be %lld."),
                                title, expected);
      else
        g_string_append_printf (text, _ ("%s: your solver gave %lld; it should be %lld."), title,
                                got, expected);
    }
  return g_string_free (text, FALSE);
}

char *
solvent_test_wording_illustrate (const SolventTestSuite *suite, const SolventSolverRun *run)
{
  gboolean second =
      !solvent_test_suite_is_wrong (run, 0) &&
      (solvent_test_suite_is_wrong (run, 1) || run->got[0] == SOLVENT_TEST_CASE_UNASKED);

  return suite->illustrate (run->test_case, second);
}

const char *
solvent_test_wording_confidence (const SolventRankCausesCause *cause)
{
  if (cause->explained == 0)
    return _ ("Where to look");
  return cause->confidence == SOLVENT_RANK_CAUSES_LIKELY ? _ ("Likely cause")
                                                         : _ ("Possible cause");
}

char *
solvent_test_wording_evidence (const SolventRankCausesCause *cause)
{
  if (cause->explained == 0)
    return NULL;
  if (cause->explained < cause->wrong)
    return g_strdup_printf (_ ("It accounts for %u of your %u wrong answers."), cause->explained,
                            cause->wrong);
  if (cause->wrong == 1)
    return g_strdup (_ ("It accounts for your one wrong answer."));
  if (cause->wrong == 2)
    return g_strdup (_ ("It accounts for both of your wrong answers."));
  return g_strdup_printf (_ ("It accounts for all %u of your wrong answers."), cause->wrong);
}
