/* What a finished test of the user's solver shows: the verdict, and the runs that it rests on. */
#pragma once

#include "core/diagnosis/run-log.h"

typedef struct
{
  /* Given. */
  const SolventSolverRun *failure; /* the smallest, which may be the user's own input; or NULL */
  guint runs;
  guint skipped; /* test cases that there was no time for */
  gboolean own_size;

  /* Found. */
  const SolventSolverRun *own; /* the run on the user's own input, or NULL */
  gboolean fails_on_own;
  guint parts; /* a bit for each that was tested on Solvent's inputs */
  /* Its id is "passed", "failed" or "untested", and the text says which. The causes of a pass are
   * only warnings. An untested solver has none. */
  SolventFinding *finding;
  GPtrArray *notes;                   /* translated sentences: what was left out, or what to try */
  const SolventSolverRun *unanswered; /* for an untested solver, the run to show */
} SolventTestReport;

/* Fills in the rest of @self. @part is the one that the user named, or 0. */
void solvent_test_report_judge (SolventTestReport *self, const SolventRunLog *log, guint part);
void solvent_test_report_clear (SolventTestReport *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SolventTestReport, solvent_test_report_clear)
