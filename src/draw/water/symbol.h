/* The small signs on layers and under bottles, drawn in the current source. */
#pragma once

#include "core/water/rules/level.h"

#include <cairo.h>

/* A different shape for each colour, and a question mark for a hidden layer. */
void draw_water_symbol (cairo_t *cr, WaterColour colour, double x, double y, double radius);
/* Bold, centred text, whose size may be a fraction of a unit. */
void draw_water_symbol_label (cairo_t *cr, const char *text, double x, double y, double size);
