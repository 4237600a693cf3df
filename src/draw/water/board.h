/* A whole position, at rest. */
#pragma once

#include "draw/water/style.h"

/* Centred in @width by @height pixels, in @rows or else in those that fit best. */
void draw_water_board (cairo_t *cr,
                       const DrawWaterStyle *style,
                       const WaterLevel *position,
                       const WaterRows *rows,
                       double width,
                       double height);
