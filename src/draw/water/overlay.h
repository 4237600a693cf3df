/* What was read from a picture, drawn over that picture. Lengths are in the picture's pixels. */
#pragma once

#include "core/water/page/scene.h"
#include "draw/water/style.h"

/* @pixel is the length of one pixel of the screen. */
void draw_water_overlay_reading (cairo_t *cr,
                                 const DrawWaterStyle *style,
                                 const WaterScene *scene,
                                 double pixel);
/* A line around @box that shows on any picture. */
void draw_water_overlay_box (cairo_t *cr, WaterBox box, DrawColour colour, double pixel);
