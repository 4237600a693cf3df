/* Test My Solver: which input to give the user's solver next, and what its answers prove.
 *
 * Whoever runs the solver, the command line or the user, takes a test case and tells what came of
 * it, until there are no more. Nothing here runs anything. */
#pragma once

#include "core/diagnosis/test-suite.h"

/* The most that a person is asked to do by hand. */
#define SOLVENT_TEST_RUN_ROUNDS 3

typedef struct _SolventTestRun SolventTestRun;

typedef enum
{
  SOLVENT_TEST_RUN_SEEKING,   /* nothing has failed yet */
  SOLVENT_TEST_RUN_NARROWING, /* more test cases, to tell the mistakes apart */
  SOLVENT_TEST_RUN_SHRINKING,
  SOLVENT_TEST_RUN_OVER,
} SolventTestRunStage;

/* For the command line: it gives every test case, and then shrinks the failing one. @part counts
 * from 1; 0 is for all. */
SolventTestRun *solvent_test_run_new (const SolventTestSuite *suite, guint part, guint64 seed);
/* For the app, where the user runs the solver by hand: only the few test cases that tell most. */
SolventTestRun *solvent_test_run_new_brief (const SolventTestSuite *suite);
/* Only for a brief one that is not over. */
SolventTestRun *solvent_test_run_copy (const SolventTestRun *self);
void solvent_test_run_free (SolventTestRun *self);

/* Picks the next test case, which may take a moment. Returns FALSE once the test run is over. A
 * test case whose result is never told is left out. */
gboolean solvent_test_run_advance (SolventTestRun *self);
/* Tells all that the solver printed for the test case, and any @mishap (see SolventSolverRun). */
void solvent_test_run_tell_printout (SolventTestRun *self, const char *text, const char *mishap);
/* For a brief test run: tells what the user typed for each part. A blank stands for a part that is
 * not being tested or, if the solver @crashed, for a missing answer. Fails, and changes nothing,
 * where a text is not a number. */
gboolean solvent_test_run_tell_answers (SolventTestRun *self,
                                        const char *const texts[SOLVENT_TEST_CASE_PARTS],
                                        gboolean crashed,
                                        GError **error);
/* Cuts narrowing or shrinking short, for a slow solver. It does not cut the search for a first
 * failure. */
void solvent_test_run_hurry (SolventTestRun *self);

/* What these return lasts until the test run next changes. */

const SolventTestSuite *solvent_test_run_get_suite (const SolventTestRun *self);
SolventTestRunStage solvent_test_run_get_stage (const SolventTestRun *self);
const SolventTestCase *solvent_test_run_get_test_case (const SolventTestRun *self);
guint solvent_test_run_count_runs (const SolventTestRun *self);
/* From 0 to 1. */
double solvent_test_run_get_progress (const SolventTestRun *self);
gboolean solvent_test_run_saw_number (const SolventTestRun *self);
/* The smallest failure so far, or NULL. */
const SolventSolverRun *solvent_test_run_get_failure (const SolventTestRun *self);
/* NULL until the test run is over. Its id is "passed" or "failed". The causes of a pass are only
 * warnings, from inputs that the puzzle never gives. */
const SolventFinding *solvent_test_run_get_finding (const SolventTestRun *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventTestRun, solvent_test_run_free)
