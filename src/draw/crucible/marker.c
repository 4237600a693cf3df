#include "draw/crucible/marker.h"

#include "draw/crucible/ink.h"
#include "draw/shape.h"

#include <math.h>

/* Each has a shape of its own, so that none depends on its colour. */
void
draw_crucible_marker (cairo_t *cr, DrawCrucibleMarker marker, double x, double y, double radius)
{
  static const DrawColour colours[] = {
    [DRAW_CRUCIBLE_MARKER_START] = 0x8ff0a4,
    [DRAW_CRUCIBLE_MARKER_GOAL] = 0x99c1f1,
    [DRAW_CRUCIBLE_MARKER_CRUCIBLE] = 0xffbe3d,
    [DRAW_CRUCIBLE_MARKER_FAULT] = 0xff5a5f,
  };

  cairo_new_path (cr);
  if (marker == DRAW_CRUCIBLE_MARKER_FAULT)
    {
      for (int side = -1; side <= 1; side += 2)
        {
          cairo_move_to (cr, x - 0.7 * radius, y - 0.7 * radius * side);
          cairo_line_to (cr, x + 0.7 * radius, y + 0.7 * radius * side);
        }
      draw_crucible_ink_stroke (cr, colours[marker], fmax (3.5, radius / 3));
      return;
    }

  if (marker == DRAW_CRUCIBLE_MARKER_START)
    cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  else if (marker == DRAW_CRUCIBLE_MARKER_GOAL)
    draw_shape_rounded_rectangle (cr, x - 0.95 * radius, y - 0.95 * radius, 1.9 * radius,
                                  1.9 * radius, radius / 4);
  else
    {
      for (int corner = 0; corner < 6; corner++)
        cairo_line_to (cr, x + 1.15 * radius * cos (corner * G_PI / 3),
                       y + 1.15 * radius * sin (corner * G_PI / 3));
      cairo_close_path (cr);
    }
  draw_colour_set (cr, colours[marker], 1);
  cairo_fill_preserve (cr);
  draw_colour_set (cr, DRAW_CRUCIBLE_OUTLINE_COLOUR, 1);
  cairo_set_line_width (cr, radius > 12 ? 2 : 1.5);
  cairo_stroke (cr);
}
