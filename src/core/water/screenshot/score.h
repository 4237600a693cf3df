/* How believable a reading is. */
#pragma once

#include "core/water/screenshot/reading.h"

/* What every reading of @fill loses in quality, whatever its colours. */
float shot_score_faults (const ShotCells *cells, const ShotFill *fill);

/* Sets the quality and the score of @reading, which was made from @cells and @fill. */
void shot_score_reading (ShotReading *reading, const ShotCells *cells, const ShotFill *fill);

/* A score that no reading of so many bottles, each of that @area, is likely to pass. */
float shot_score_bound (float n_bottles, float area);
