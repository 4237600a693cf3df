#include "draw/shape.h"

#include <glib.h>
#include <math.h>

void
draw_shape_rounded_rectangle (
    cairo_t *cr, double x, double y, double width, double height, double radius)
{
  double r = fmax (0, fmin (radius, fmin (width, height) / 2));

  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - r, y + r, r, -G_PI_2, 0);
  cairo_arc (cr, x + width - r, y + height - r, r, 0, G_PI_2);
  cairo_arc (cr, x + r, y + height - r, r, G_PI_2, G_PI);
  cairo_arc (cr, x + r, y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}
