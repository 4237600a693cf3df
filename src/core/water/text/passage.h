/* Lines that hold one level, with whatever stands above and below it: a title, settings, a header
 * of numbers, a solution. */
#pragma once

#include "core/water/text/body.h"

/* The best reading, or NULL. */
WaterReading *water_passage_read (const WaterLine *lines, guint n_lines, const WaterHints *hints);
/* For lines that are not understood: the one that most likely is the reason. */
const WaterLine *water_passage_find_odd_line (const WaterLine *lines, guint n_lines);
