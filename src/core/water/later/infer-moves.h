/* Works out the moves that led to the position in a later picture. */
#pragma once

#include "core/water/later/hidden-proof.h"

/* Puts @document at @goal: by moves where some are found, and else by resuming there. Its moves so
 * far run on to the end of the solution being followed, and the user is known to have made @n_made
 * of them. */
void water_infer_moves (WaterDocument *document,
                        guint n_made,
                        const WaterHiddenProof *proof,
                        const WaterLevel *goal,
                        SolventBudget *budget);
