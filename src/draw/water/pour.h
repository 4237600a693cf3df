/* A move, drawn over a board: as an arrow before it is made, and in motion while it is. */
#pragma once

#include "draw/water/layout.h"

/* Both draw in the layout's bottle widths. */
void draw_water_pour_arrow (cairo_t *cr,
                            const DrawWaterStyle *style,
                            const DrawWaterLayout *layout,
                            WaterMove move);
/* Draws both bottles of @pour, made from @position, at @progress from 0 to 1. */
void draw_water_pour (cairo_t *cr,
                      const DrawWaterStyle *style,
                      const DrawWaterLayout *layout,
                      const WaterLevel *position,
                      WaterPour pour,
                      double progress);
