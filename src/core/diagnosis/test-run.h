/* Test My Solver on the command line: which inputs to give the user's solver next.
 *
 * Whoever runs the solver takes a plan, tells what came of its test cases in order, and takes the
 * next plan, until one is empty. Nothing here runs anything. */
#pragma once

#include "core/diagnosis/test-report.h"

typedef struct _SolventTestRun SolventTestRun;

/* Copies @setup. @part counts from 1; 0 is for whichever the solver prints. */
SolventTestRun *
solvent_test_run_new (const SolventTestSuite *suite, const SolventTestSetup *setup, guint part);
void solvent_test_run_free (SolventTestRun *self);

/* The next test cases, which may be run at the same time. They last until the next plan. */
const GPtrArray *solvent_test_run_plan (SolventTestRun *self);
/* Tells all of @run but its answers. Returns FALSE where the rest of the plan is not wanted. */
gboolean solvent_test_run_tell (SolventTestRun *self, const SolventSolverRun *run);
/* From 0 to 1. */
double solvent_test_run_get_progress (const SolventTestRun *self);

/* These are for a test run that is over. */

/* Whether the input that is held against the solver came out right when it was run again alone.
 * Runs at the same time may then have got in each other's way. */
gboolean solvent_test_run_is_fickle (const SolventTestRun *self);
/* Fills in @report, which borrows the runs. */
void solvent_test_run_report (const SolventTestRun *self, SolventTestReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventTestRun, solvent_test_run_free)
