/* How believable a reading is. */
#pragma once

#include "core/water/screenshot/reading.h"

/* What every reading of @fill loses in quality, whatever its colours. */
float shot_score_faults (const ShotCells *cells, const ShotFill *fill);

/* Sets the quality and the score of @reading, which was made from @cells and @fill. */
void shot_score_reading (ShotReading *reading, const ShotCells *cells, const ShotFill *fill);
