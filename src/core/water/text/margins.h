/* Sets a level's lines apart from what stands above and below it: a title, settings, a header of
 * numbers, a solution. */
#pragma once

#include "core/water/text/split-bottles.h"

/* The best parse of @lines that hold one level, or NULL. */
WaterParse *water_margins_read (const WaterAttempt *attempt, const WaterLine *lines, guint n_lines);
/* For lines that are not understood: the one that most likely is the reason. */
const WaterLine *
water_margins_find_odd_line (WaterContext *context, const WaterLine *lines, guint n_lines);
