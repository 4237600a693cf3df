/* Where to look, when no known mistake is likely. */
#pragma once

#include "core/base/trial/lineup.h"

/* Adds to @causes, which are the line-up's for @runs, what else those suggest. */
void solvent_leads_add (const SolventExam *exam,
                        const GArray *runs,
                        const SolventRun *failure,
                        GArray *causes);
