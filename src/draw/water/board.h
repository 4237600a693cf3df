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
/* The same with an arrow for @move, which may be NULL, or name bottles that do not exist. */
void draw_water_board_with_move (cairo_t *cr,
                                 const DrawWaterStyle *style,
                                 const WaterLevel *position,
                                 const WaterRows *rows,
                                 const WaterMove *move,
                                 double width,
                                 double height);
