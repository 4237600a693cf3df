/* The ways to read a fill as a level. */
#pragma once

#include "core/water/screenshot/reading.h"

/* Appends to @readings a scored ShotReading for each capacity that makes a believable level of
 * @fill. Returns roughly how many pairs of cells it compared. */
int shot_readings_add (GArray *readings, const ShotCells *cells, const ShotFill *fill);
