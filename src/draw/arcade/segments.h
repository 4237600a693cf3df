/* A seven-segment display. */
#pragma once

#include "draw/theme.h"

/* The width of a display for @value, which has at least @min_digits. */
double draw_arcade_segments_measure (gint64 value, int min_digits, double height);
/* Draws it with its top left corner at @x, @y. Unlit segments get @unlit_alpha. */
void draw_arcade_segments (cairo_t *cr,
                           gint64 value,
                           int min_digits,
                           double x,
                           double y,
                           double height,
                           DrawColour colour,
                           double unlit_alpha);
