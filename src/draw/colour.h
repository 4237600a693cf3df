/* Colours for drawing: making, mixing and setting them. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* 0xrrggbb */
typedef guint32 DrawColour;

/* Each is from 0 to 1, and is clamped. */
DrawColour draw_colour_from_rgb (double red, double green, double blue);

void draw_colour_set (cairo_t *cr, DrawColour colour, double alpha);
void
draw_colour_add_stop (cairo_pattern_t *gradient, double offset, DrawColour colour, double alpha);
/* @from at 0, @to at 1. */
DrawColour draw_colour_mix (DrawColour from, DrawColour to, double amount);
gboolean draw_colour_is_green (DrawColour colour);
/* Black or white: the one that reads better on @background. */
DrawColour draw_colour_ink (DrawColour background);
