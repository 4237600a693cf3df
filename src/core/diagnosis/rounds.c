#include "core/diagnosis/rounds.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/diagnosis/follow-up.h"
#include "core/diagnosis/printout.h"
#include "core/diagnosis/rank-causes.h"
#include "core/diagnosis/test-wording.h"

#include <glib/gi18n.h>

SolventRounds *
solvent_rounds_new (const SolventTestSuite *suite)
{
  SolventRounds self = { suite, (1U << suite->parts) - 1, solvent_solver_run_new_array () };

  return g_memdup2 (&self, sizeof self);
}

SolventRounds *
solvent_rounds_copy (const SolventRounds *self)
{
  SolventRounds *copy = solvent_rounds_new (self->suite);

  for (guint i = 0; i < self->runs->len; i++)
    solvent_solver_run_append (copy->runs, &g_array_index (self->runs, SolventSolverRun, i));
  copy->parts = self->parts;
  copy->test_case = self->test_case != NULL ? solvent_test_case_ref (self->test_case) : NULL;
  return copy;
}

void
solvent_rounds_free (SolventRounds *self)
{
  g_array_unref (self->runs);
  g_clear_pointer (&self->test_case, solvent_test_case_unref);
  g_clear_pointer (&self->finding, solvent_finding_free);
  g_free (self);
}

const SolventSolverRun *
solvent_rounds_get_failure (const SolventRounds *self)
{
  const SolventSolverRun *smallest = NULL;

  for (guint i = 0; i < self->runs->len; i++)
    {
      const SolventSolverRun *run = &g_array_index (self->runs, SolventSolverRun, i);

      if (solvent_solver_run_has_wrong (run) &&
          (smallest == NULL || strlen (run->test_case->text) < strlen (smallest->test_case->text)))
        smallest = run;
    }
  return smallest;
}

static SolventFinding *
judge (const SolventRounds *self)
{
  const SolventSolverRun *failure = solvent_rounds_get_failure (self);
  SolventFinding *finding;

  if (failure == NULL)
    return solvent_finding_new (SOLVENT_VERDICT_RIGHT, "passed",
                                solvent_test_wording_pass (self->runs->len));
  finding = solvent_finding_new (SOLVENT_VERDICT_WRONG, "failed",
                                 g_strdup (_ ("Your solver fails on this input:")));
  solvent_rank_causes (self->suite, self->runs, failure, finding);
  return finding;
}

/* It ends early where two rounds leave one likely cause. */
gboolean
solvent_rounds_advance (SolventRounds *self)
{
  g_autoptr (SolventFinding) finding = judge (self);
  gboolean is_settled = self->runs->len >= 2 && finding->causes->len == 1 &&
                        finding->verdict == SOLVENT_VERDICT_EXPLAINED;

  g_clear_pointer (&self->test_case, solvent_test_case_unref);
  if (self->runs->len < SOLVENT_ROUNDS_MOST && !is_settled)
    self->test_case =
        solvent_follow_up_choose (self->suite, &(SolventTestSetup){ 0 }, self->runs, self->parts);
  if (self->test_case == NULL)
    self->finding = g_steal_pointer (&finding);
  return self->test_case != NULL;
}

/* Of a program's outputs, the last is the answer. */
static gboolean
read_answer (const SolventTestSuite *suite, const char *text, gint64 *answer, GError **error)
{
  g_autoptr (GArray) numbers = solvent_printout_scan (text);
  g_autofree char *excerpt = solvent_text_excerpt (text, text + strlen (text));

  if (numbers->len == 0 || (numbers->len > 1 && !suite->takes_value))
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("“%s” is not one whole number"),
                              excerpt);
  *answer = g_array_index (numbers, SolventPrintoutNumber, numbers->len - 1).value;
  return TRUE;
}

gboolean
solvent_rounds_tell (SolventRounds *self,
                     const char *const texts[SOLVENT_TEST_CASE_PARTS],
                     gboolean crashed,
                     GError **error)
{
  SolventSolverRun run = { self->test_case,
                           { SOLVENT_TEST_CASE_UNASKED, SOLVENT_TEST_CASE_UNASKED } };
  guint parts = 0;

  for (guint part = 0; part < MIN (self->suite->parts, SOLVENT_TEST_CASE_PARTS); part++)
    {
      if (texts[part][strspn (texts[part], " \t\n")] != '\0')
        {
          if (!read_answer (self->suite, texts[part], &run.got[part], error))
            return FALSE;
        }
      else if (crashed && (self->parts & 1U << part))
        run.got[part] = SOLVENT_TEST_CASE_NO_ANSWER;
      parts |= (guint) (run.got[part] != SOLVENT_TEST_CASE_UNASKED) << part;
    }
  if (parts == 0)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("Type what your solver printed"));

  self->parts = parts;
  solvent_solver_run_append (self->runs, &run);
  return TRUE;
}
