/* The arrow that shows a move before it is made. Lengths are in the layout's bottle widths. */
#pragma once

#include "draw/water/layout.h"

/* One arc from mouth to mouth, which crosses no bottle's number. */
DrawWaterCurve draw_water_arrow_find (const DrawWaterLayout *layout, WaterMove move);
/* With a badge for the @amount of layers that the move carries, unless that is 0. */
void draw_water_arrow (cairo_t *cr, const DrawTheme *theme, DrawWaterCurve arc, guint amount);
