#include "core/diagnosis/test-wording.h"

#include <glib/gi18n.h>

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
solvent_test_wording_confidence (SolventConfidence confidence)
{
  if (confidence == SOLVENT_CONFIDENCE_LEAD)
    return _ ("Where to look");
  return confidence == SOLVENT_CONFIDENCE_LIKELY ? _ ("Likely cause") : _ ("Possible cause");
}
