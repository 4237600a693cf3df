#include "draw/arcade/segments.h"

/* In heights of a digit. */
#define DIGIT_WIDTH 0.5
#define DIGIT_PITCH 0.72
#define HALF_STROKE 0.058
#define SLANT 0.08

#define TEXT_SIZE 24

/* A segment's ends, in digit widths and half heights. */
static const struct
{
  int x1, y1, x2, y2;
} segments[] = {
  { 0, 0, 1, 0 }, { 1, 0, 1, 1 }, { 1, 1, 1, 2 }, { 0, 2, 1, 2 },
  { 0, 1, 0, 2 }, { 0, 0, 0, 1 }, { 0, 1, 1, 1 },
};

static guint
lit_segments (char c)
{
  static const guint8 digits[] = { 0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f };

  return c >= '0' && c <= '9' ? digits[c - '0'] : c == '-' ? 0x40 : 0;
}

/* A bar with pointed ends. */
static void
add_segment (cairo_t *cr, gsize segment, double left)
{
  double x1 = left + segments[segment].x1 * DIGIT_WIDTH, y1 = segments[segment].y1 / 2.0;
  double x2 = left + segments[segment].x2 * DIGIT_WIDTH, y2 = segments[segment].y2 / 2.0;
  double dx = x2 > x1 ? HALF_STROKE : 0, dy = y2 > y1 ? HALF_STROKE : 0;
  const double gap = 0.3, shoulder = 1 + gap;

  cairo_move_to (cr, x1 + gap * dx, y1 + gap * dy);
  cairo_line_to (cr, x1 + shoulder * dx + dy, y1 + shoulder * dy - dx);
  cairo_line_to (cr, x2 - shoulder * dx + dy, y2 - shoulder * dy - dx);
  cairo_line_to (cr, x2 - gap * dx, y2 - gap * dy);
  cairo_line_to (cr, x2 - shoulder * dx - dy, y2 - shoulder * dy + dx);
  cairo_line_to (cr, x1 + shoulder * dx - dy, y1 + shoulder * dy + dx);
  cairo_close_path (cr);
}

static int
format_value (char text[TEXT_SIZE], gint64 value, int min_digits)
{
  return g_snprintf (text, TEXT_SIZE, "%*lld", min_digits, (long long) value);
}

double
draw_arcade_segments_measure (gint64 value, int min_digits, double height)
{
  char text[TEXT_SIZE];

  return ((format_value (text, value, min_digits) - 1) * DIGIT_PITCH + DIGIT_WIDTH + SLANT) *
         height;
}

void
draw_arcade_segments (cairo_t *cr,
                      gint64 value,
                      int min_digits,
                      double x,
                      double y,
                      double height,
                      DrawColour colour,
                      double unlit_alpha)
{
  cairo_matrix_t slanted = { height, 0, -SLANT * height, height, x + SLANT * height, y };
  char text[TEXT_SIZE];
  int length = format_value (text, value, min_digits);

  cairo_save (cr);
  cairo_transform (cr, &slanted);
  for (guint lit = 0; lit <= 1; lit++)
    {
      for (int i = 0; i < length; i++)
        for (gsize segment = 0; segment < G_N_ELEMENTS (segments); segment++)
          if ((lit_segments (text[i]) >> segment & 1) == lit)
            add_segment (cr, segment, i * DIGIT_PITCH);
      draw_colour_set (cr, colour, lit ? 1 : unlit_alpha);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}
