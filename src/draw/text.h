#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct
{
  double size; /* in user units */
  gboolean bold;
  double align;     /* what lies at x: 0 the left end, 0.5 the middle, 1 the right end */
  double max_width; /* longer text is ellipsized; 0 for no limit */
} DrawTextStyle;

/* Draws one line of plain text in the current source, centred vertically on @y. Returns its width.
 */
double draw_text (cairo_t *cr, const char *text, double x, double y, DrawTextStyle style);
