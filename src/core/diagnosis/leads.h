/* Where to look, when no known mistake is likely. */
#pragma once

#include "core/diagnosis/rank-causes.h"

/* Adds to @causes, which are the line-up's for @runs, what else those suggest. */
void solvent_leads_add (const SolventTestSuite *suite,
                        const GArray *runs,
                        const SolventSolverRun *failure,
                        GArray *causes);
