/* Where the best reading could be wrong in a way that changes the level. */
#pragma once

#include "core/water/screenshot/readings.h"

/* Adds to the marks of the best of @readings, and returns whether it is probably misread. */
gboolean shot_doubts_mark (ShotReadings *readings);
