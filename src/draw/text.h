/* Draws lines of text, in the one font that all drawings share. */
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

/* The font of every drawing, on any thread. At first, and with NULL, it is the system's default. */
void draw_text_set_family (const char *family);
const char *draw_text_get_family (void);

/* Draws one line of plain text in the current source, centred vertically on @y. Returns its width.
 */
double draw_text (cairo_t *cr, const char *text, double x, double y, DrawTextStyle style);
