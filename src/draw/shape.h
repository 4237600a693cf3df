/* Shapes that cairo lacks. */
#pragma once

#include <cairo.h>

/* Adds the shape to the path. */
void draw_shape_rounded_rectangle (
    cairo_t *cr, double x, double y, double width, double height, double radius);
