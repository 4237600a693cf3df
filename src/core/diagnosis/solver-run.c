#include "core/diagnosis/solver-run.h"

void
solvent_solver_run_clear (SolventSolverRun *self)
{
  g_clear_pointer (&self->test_case, solvent_test_case_unref);
  g_clear_pointer (&self->mishap, g_free);
  g_clear_pointer (&self->out, g_free);
  g_clear_pointer (&self->err, g_free);
}

GArray *
solvent_solver_run_new_array (void)
{
  GArray *runs = g_array_new (FALSE, TRUE, sizeof (SolventSolverRun));

  g_array_set_clear_func (runs, (GDestroyNotify) solvent_solver_run_clear);
  return runs;
}

SolventSolverRun *
solvent_solver_run_append (GArray *runs, const SolventSolverRun *run)
{
  SolventSolverRun copy = *run;

  copy.test_case = solvent_test_case_ref (run->test_case);
  copy.mishap = g_strdup (run->mishap);
  copy.out = g_strdup (run->out);
  copy.err = g_strdup (run->err);
  g_array_append_val (runs, copy);
  return &g_array_index (runs, SolventSolverRun, runs->len - 1);
}

gboolean
solvent_solver_run_is_among (const SolventTestCase *test_case, const GArray *runs)
{
  for (guint i = 0; i < runs->len; i++)
    {
      const SolventTestCase *other = g_array_index (runs, SolventSolverRun, i).test_case;

      if (other->values[0] == test_case->values[0] && g_str_equal (other->text, test_case->text))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_wrong_number (const SolventSolverRun *self, guint part)
{
  return solvent_solver_run_is_wrong (self, part) && self->got[part] != SOLVENT_TEST_CASE_NO_ANSWER;
}

gboolean
solvent_solver_run_has_wrong_number (const SolventSolverRun *self)
{
  return is_wrong_number (self, 0) || is_wrong_number (self, 1);
}

guint
solvent_solver_run_get_part (const SolventSolverRun *self)
{
  if (solvent_solver_run_has_wrong_number (self))
    return !is_wrong_number (self, 0);
  if (solvent_solver_run_has_wrong (self))
    return !solvent_solver_run_is_wrong (self, 0);
  return self->got[0] == SOLVENT_TEST_CASE_UNASKED;
}
