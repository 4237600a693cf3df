/* The outcome of a test run, as the app and the command line both put it. All is translated, and
 * the caller frees what is not const. */
#pragma once

#include "core/diagnosis/test-run.h"

/* Whether it passed, or else a line to stand above the input that it fails on. */
char *solvent_test_wording_verdict (const SolventTestRun *test_run);
/* A line for each answer that was asked for, and one for any mishap. */
char *solvent_test_wording_compare (const SolventTestSuite *suite, const SolventSolverRun *run);
/* The test suite's lines on the first part that is wrong, or NULL. */
char *solvent_test_wording_illustrate (const SolventTestSuite *suite, const SolventSolverRun *run);

/* "Likely cause" */
const char *solvent_test_wording_confidence (const SolventRankCausesCause *cause);
/* How much speaks for @cause; NULL for a mere lead. */
char *solvent_test_wording_evidence (const SolventRankCausesCause *cause);
