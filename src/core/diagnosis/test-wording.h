/* The words for a failing run and its causes, which the app and the command line share. All is
 * translated, and the caller frees what is not const. */
#pragma once

#include "core/diagnosis/solver-run.h"
#include "core/diagnosis/test-suite.h"

/* For a solver that was right on @count inputs. */
char *solvent_test_wording_pass (guint count);
/* A line for each answer that was asked for, and one for any mishap. */
char *solvent_test_wording_compare (const SolventTestSuite *suite, const SolventSolverRun *run);
/* The test suite's lines on the first part that is wrong, or NULL. */
char *solvent_test_wording_illustrate (const SolventTestSuite *suite, const SolventSolverRun *run);

/* "Likely cause" */
const char *solvent_test_wording_confidence (SolventConfidence confidence);
