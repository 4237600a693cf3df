/* Finds the causes for Test My Solver, by comparing what the user's solver printed with what a
 * solver with each known mistake would print. */
#pragma once

#include "core/diagnosis/test-suite.h"

/* In all of these, @runs is a GArray of SolventSolverRun. */

/* Adds the causes to @finding. Given the run that is shown as the @failure, which may be NULL, it
 * adds a lead where none of them is likely. */
void solvent_rank_causes (const SolventTestSuite *suite,
                          const GArray *runs,
                          const SolventSolverRun *failure,
                          SolventFinding *finding);
/* Returns a GArray of the SolventHypothesis with one mistake that fit all the runs. */
GArray *solvent_rank_causes_find_hypotheses (const SolventTestSuite *suite, const GArray *runs);
/* How badly @test_case would tell the @hypotheses from each other and from a right solver: 0 where
 * it tells them all apart. @parts has a bit for each part that counts. Once the solver @has_failed,
 * it matters little whether a hypothesis looks like a right solver. */
double solvent_rank_causes_measure_confusion (const SolventTestSuite *suite,
                                              const GArray *hypotheses,
                                              const SolventTestCase *test_case,
                                              guint parts,
                                              gboolean has_failed);
