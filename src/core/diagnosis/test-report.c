#include "core/diagnosis/test-report.h"

#include "core/diagnosis/rank-causes.h"
#include "core/diagnosis/test-wording.h"

#include <glib/gi18n.h>

static const SolventSolverRun *
run_at (const SolventRunLog *log, guint index)
{
  return &g_array_index (log->runs, SolventSolverRun, index);
}

static void
add_note (SolventTestReport *self, const char *note)
{
  g_ptr_array_add (self->notes, g_strdup (note));
}

static gboolean
is_right (const SolventSolverRun *run)
{
  return run != NULL && !solvent_solver_run_has_wrong (run) &&
         (solvent_solver_run_is_right (run, 0) || solvent_solver_run_is_right (run, 1));
}

/* A bit for each part of the puzzle that the solver was to print, and did not. */
static guint
find_missing_parts (const SolventRunLog *log, guint part)
{
  return part == 0 && !log->suite->takes_value ? SOLVENT_TEST_CASE_BOTH_PARTS & ~log->printed : 0;
}

static void
note_parts (SolventTestReport *self, const SolventRunLog *log, guint named_part)
{
  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS && log->tested != 0; part++)
    if (find_missing_parts (log, named_part) & 1U << part)
      g_ptr_array_add (
          self->notes,
          g_strdup_printf (_ ("Part %u was not tested: nothing that your solver prints "
                              "looks like its answer."),
                           part + 1));
    else if (log->printed & ~log->tested & 1U << part)
      g_ptr_array_add (
          self->notes,
          g_strdup_printf (_ ("Part %u could be tested only on your own input."), part + 1));
  if (self->own_size && log->tested != 0)
    add_note (
        self,
        _ ("Small inputs did not suit your solver, so it was tested at the size of your own."));
}

static void
judge_failure (SolventTestReport *self, const SolventRunLog *log)
{
  const SolventSolverRun *first = solvent_run_log_find_failure (log);
  const char *text = _ ("Your solver fails on this input:");

  if (self->failure == self->own)
    text = _ ("No other input was found that it fails on.");
  else if (self->fails_on_own)
    text = _ ("It also fails on this input:");
  else if (is_right (self->own))
    text = _ ("Your solver is right on your own input, but fails on this one:");
  self->finding = solvent_finding_new (SOLVENT_VERDICT_WRONG, "failed", g_strdup (text));
  solvent_rank_causes (log->suite, log->runs, first != NULL ? first : self->own, self->finding);
}

static void
add_warning (SolventFinding *finding, const SolventSolverRun *run)
{
  const SolventTestCase *test_case = run->test_case;

  if (!solvent_solver_run_has_wrong_number (run) &&
      (test_case->may_lack_answer || run->fate == SOLVENT_SOLVER_RUN_STOPPED))
    return;
  for (guint i = 0; i < finding->causes->len; i++)
    if (((const SolventCause *) finding->causes->pdata[i])->mistake == test_case->warning)
      return;
  solvent_finding_add_cause (finding, test_case->warning, SOLVENT_CONFIDENCE_POSSIBLE)->evidence =
      g_strdup (_ ("No real input of the puzzle brings this out."));
}

static void
judge_pass (SolventTestReport *self, const SolventRunLog *log)
{
  guint right = 0, untried = self->skipped;

  self->finding = solvent_finding_new (SOLVENT_VERDICT_RIGHT, "passed", NULL);
  for (guint i = self->own != NULL; i < log->runs->len; i++)
    if (is_right (run_at (log, i)))
      right++;
    else if (run_at (log, i)->test_case->rank != SOLVENT_TEST_CASE_ADVISORY)
      untried++;
    else if (solvent_solver_run_has_wrong (run_at (log, i)))
      add_warning (self->finding, run_at (log, i));

  self->finding->text =
      is_right (self->own)
          ? g_strdup_printf (ngettext ("Your solver was right on your own input, and on %u other.",
                                       "Your solver was right on your own input, and on %u others.",
                                       right),
                             right)
          : solvent_test_wording_pass (right);
  if (self->own != NULL && !is_right (self->own))
    g_ptr_array_add (self->notes, g_strjoin (" ", _ ("It could not be judged on your own input."),
                                             self->own->mishap, NULL));
  if (untried > 0)
    g_ptr_array_add (
        self->notes,
        g_strdup_printf (ngettext ("%u more input went untried or unanswered.",
                                   "%u more inputs went untried or unanswered.", untried),
                         untried));
}

static void
judge_untested (SolventTestReport *self, const SolventRunLog *log)
{
  gboolean own_is_right = is_right (self->own);
  const char *text = _ ("Your solver could not be tested: it gave no answer.");
  const char *advice =
      self->own != NULL
          ? _ ("Check that the command works from this folder, that it reads the file given to "
               "--input-file, and that it prints its answers.")
          : _ ("Name the file that it reads with --input-file, or put {} where it takes the path.");

  self->unanswered = run_at (log, own_is_right && log->runs->len > 1);
  if (log->tested != 0)
    {
      text = _ ("Your solver could not be tested: it never came to the end of both parts.");
      advice = _ ("To test the one part that it prints, name that with --part.");
    }
  else if (log->is_constant)
    {
      text = _ ("Your solver could not be tested: it prints the same answer for every input.");
      advice =
          _ ("It may read another file, or this one by its full path. If the input is compiled "
             "in, give the command that builds it too, such as “cargo run”.");
    }
  else if (own_is_right)
    {
      text = _ ("Your solver could not be tested on other inputs than your own.");
      advice = _ ("If it checks its answer against a known one, take that check out.");
    }
  if (self->unanswered->fate == SOLVENT_SOLVER_RUN_STOPPED)
    advice =
        _ ("If it pauses or draws as it goes, turn that off. If it is only slow, give it longer "
           "with --time-limit.");

  self->finding = solvent_finding_new (SOLVENT_VERDICT_UNKNOWN, "untested", g_strdup (text));
  if (own_is_right)
    add_note (self, _ ("It is right on your own input."));
  add_note (self, advice);
}

/* Whether a part is missing because every run came to grief, and not because it is not written. */
static gboolean
is_cut_short (const SolventRunLog *log, guint part)
{
  for (guint i = 0; i < log->runs->len; i++)
    if (run_at (log, i)->fate == SOLVENT_SOLVER_RUN_ENDED)
      return FALSE;
  return find_missing_parts (log, part) != 0;
}

void
solvent_test_report_judge (SolventTestReport *self, const SolventRunLog *log, guint part)
{
  self->own = solvent_run_log_get_own (log);
  self->fails_on_own = self->own != NULL && solvent_run_log_has_failed (log, self->own);
  self->parts = log->tested;
  self->notes = g_ptr_array_new_with_free_func (g_free);
  if (self->failure == NULL && (log->tested == 0 || is_cut_short (log, part)))
    {
      judge_untested (self, log);
      return;
    }
  (self->failure != NULL ? judge_failure : judge_pass) (self, log);
  note_parts (self, log, part);
}

void
solvent_test_report_clear (SolventTestReport *self)
{
  g_clear_pointer (&self->finding, solvent_finding_free);
  g_clear_pointer (&self->notes, g_ptr_array_unref);
}
