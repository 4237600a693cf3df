/* Finds the causes for Test My Solver, by comparing the numbers that the user's solver gave with
 * those of a solver with each known mistake. A crash or a missing answer speaks for none. */
#pragma once

#include "core/diagnosis/solver-run.h"
#include "core/diagnosis/test-suite.h"

/* Adds the causes to @finding, and a lead for the @failure where none of them is likely. @runs is a
 * GArray of SolventSolverRun. */
void solvent_rank_causes (const SolventTestSuite *suite,
                          const GArray *runs,
                          const SolventSolverRun *failure,
                          SolventFinding *finding);
