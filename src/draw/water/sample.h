/* One colour by itself. Lengths are in bottle widths, as in bottle.h. */
#pragma once

#include "draw/water/style.h"

/* A ball or, on pegs, a nut. */
void draw_water_sample_piece (
    cairo_t *cr, const DrawWaterStyle *style, WaterColour colour, double x, double y);
/* A round sample of @colour, one unit across and centred on the origin. */
void draw_water_sample_swatch (cairo_t *cr, const DrawWaterStyle *style, WaterColour colour);
/* The colour's symbol where @style shows those, and a hidden layer's question mark. */
void draw_water_sample_sign (
    cairo_t *cr, const DrawWaterStyle *style, WaterColour colour, double x, double y);
