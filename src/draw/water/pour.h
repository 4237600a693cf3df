/* A move in motion, drawn over a board in the layout's bottle widths. */
#pragma once

#include "draw/water/layout.h"

/* Draws both bottles of @pour, made from the position of @covers, at @progress from 0 to 1. */
void draw_water_pour (cairo_t *cr,
                      const DrawWaterStyle *style,
                      const DrawWaterLayout *layout,
                      const DrawWaterCovers *covers,
                      WaterPour pour,
                      double progress);
