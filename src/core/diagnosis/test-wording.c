#include "core/diagnosis/test-wording.h"

#include <glib/gi18n.h>

char *
solvent_test_wording_pass (guint count)
{
  return g_strdup_printf (
      ngettext ("Your solver was right on %u input.", "Your solver was right on %u inputs.", count),
      count);
}

/* A machine with two numbers written into it has an answer for each. */
static char *
name_answer (const SolventTestSuite *suite, const SolventTestCase *test_case, guint part)
{
  if (suite->takes_value && test_case->expected[1] != SOLVENT_TEST_CASE_UNASKED)
    return g_strdup_printf (_ ("Last output for input %lld"), (long long) test_case->values[part]);
  return g_strdup (_ (suite->titles[part]));
}

char *
solvent_test_wording_compare (const SolventTestSuite *suite, const SolventSolverRun *run)
{
  GString *text = g_string_new (run->mishap);

  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    {
      g_autofree char *title = NULL;
      long long got = run->got[part], expected = run->test_case->expected[part];

      if (got == SOLVENT_TEST_CASE_UNASKED)
        continue;
      title = name_answer (suite, run->test_case, part);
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
  return suite->illustrate (run->test_case, solvent_solver_run_get_part (run));
}

const char *
solvent_test_wording_confidence (SolventConfidence confidence)
{
  if (confidence == SOLVENT_CONFIDENCE_LEAD)
    return _ ("Where to look");
  return confidence == SOLVENT_CONFIDENCE_LIKELY ? _ ("Likely cause") : _ ("Possible cause");
}
