#include "core/diagnosis/leads.h"

#include <glib/gi18n.h>

/* Fewer runs than this may give one answer by chance. */
#define ENOUGH_RUNS 4

static const SolventMistake one_answer = {
  "one-answer",
  N_ ("Only one part’s answer is printed. Print both, or name the part with --part")
};
static const SolventMistake input_unread = {
  "input-unread", N_ ("The answer never changes, so the input may not be read. Put {} where the "
                      "solver takes its path, or give --input-name")
};

/* Whether @part gets one answer, or none, from every run that ends well. */
static gboolean
is_constant (const GArray *runs, guint part)
{
  const SolventSolverRun *first = &g_array_index (runs, SolventSolverRun, 0);

  for (const SolventSolverRun *run = first; run < first + runs->len; run++)
    if (run->got[part] != first->got[part] || run->mishap != NULL)
      return FALSE;
  return runs->len >= ENOUGH_RUNS;
}

static void
add (GArray *causes, const SolventMistake *lead)
{
  if (lead != NULL)
    g_array_append_vals (causes, &(SolventRankCausesCause){ lead }, 1);
}

void
solvent_leads_add (const SolventTestSuite *suite,
                   const GArray *runs,
                   const SolventSolverRun *failure,
                   GArray *causes)
{
  guint part =
      solvent_test_suite_is_wrong (failure, 1) && !solvent_test_suite_is_wrong (failure, 0);
  gboolean likely =
      causes->len > 0 &&
      g_array_index (causes, SolventRankCausesCause, 0).confidence == SOLVENT_RANK_CAUSES_LIKELY;

  if (is_constant (runs, 0) && is_constant (runs, 1) && !likely)
    {
      g_array_set_size (causes, 0);
      add (causes, &input_unread);
    }
  else if (is_constant (runs, part) && failure->got[part] == SOLVENT_TEST_CASE_NO_ANSWER)
    add (causes, &one_answer);
  else if (!likely && solvent_test_suite_is_wrong (failure, part))
    add (causes, suite->find_lead (failure->test_case, part, failure->got[part]));
}
