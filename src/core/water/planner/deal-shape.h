/* Telling a level as it was dealt from one that has been played. */
#pragma once

#include "core/water/rules/level.h"

/* Whether @level shows that moves have been made in it. Games deal bottles that are empty, or full
 * and mixed, so some bottle must be neither, in a way that pouring explains. */
gboolean water_deal_shape_shows_moves (const WaterLevel *level);
