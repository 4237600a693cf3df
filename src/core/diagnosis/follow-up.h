/* Picks the test case that would tell most, given what the solver has answered so far. */
#pragma once

#include "core/diagnosis/solver-run.h"
#include "core/diagnosis/test-suite.h"

/* In both, @runs is a GArray of SolventSolverRun. */

/* Whether more test cases could tell anything new about a solver that has failed. */
gboolean solvent_follow_up_is_needed (const SolventTestSuite *suite, const GArray *runs);
/* The new test case that best tells the mistakes that still fit from each other, and from a right
 * solver. @parts has a bit for each part that counts. NULL where there is none. */
SolventTestCase *solvent_follow_up_choose (const SolventTestSuite *suite,
                                           const SolventTestSetup *setup,
                                           const GArray *runs,
                                           guint parts);
