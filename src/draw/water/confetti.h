/* A burst of paper in the level's colours, over a board that has just been won. */
#pragma once

#include "draw/water/layout.h"

/* In the layout's bottle widths, at @progress from 0 to 1. */
void draw_water_confetti (cairo_t *cr,
                          const DrawWaterStyle *style,
                          const DrawWaterLayout *layout,
                          double progress);
