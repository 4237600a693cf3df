/* Doubts that only the readings taken together, or the board as a whole, can raise. */
#pragma once

#include "core/water/screenshot/reading.h"

/* Adds to the doubtful layers of the first ShotReading in @readings, which are sorted by score, and
 * says whether it is probably misread. */
void shot_doubts_mark (GArray *readings);
