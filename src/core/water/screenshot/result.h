/* From the best reading to what the rest of Solvent is given. */
#pragma once

#include "core/water/document/picture-reading.h"
#include "core/water/screenshot/readings.h"

/* @readings must have found one. @picture is theirs, or the same at another size; @self keeps a
 * reference to it. */
void shot_result_fill (WaterPictureReading *self, ShotReadings *readings, SolventPixels *picture);
