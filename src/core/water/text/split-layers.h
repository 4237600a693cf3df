/* The second table of layouts: how the text of a bottle falls into layers. One way holds for all
 * the bottles of a level. */
#pragma once

#include "core/water/text/parse.h"

/* @texts has a WaterSpan for each bottle. Returns the best parse, or NULL. */
WaterParse *water_split_layers (const WaterAttempt *attempt, const GArray *texts);
