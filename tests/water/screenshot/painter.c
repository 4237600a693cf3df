#include "painter.h"

static const guint32 common_palette[] = {
  0,        0xd03028, 0x3838c8, 0xf0d850, 0x60d880, 0xe88c40, 0x78309c,
  0x58a8e8, 0xe86890, 0x78980c, 0x80500c, 0x787880, 0x107038,
};

double
painter_between (SolventRandom *random, double low, double high)
{
  return low + (high - low) * solvent_random_below (random, 1001) / 1000;
}

void
painter_set_colour (cairo_t *cr, guint32 rgb, double alpha)
{
  cairo_set_source_rgba (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                         alpha);
}

void
painter_fill_box (cairo_t *cr, double x, double y, double width, double height)
{
  cairo_rectangle (cr, x, y, width, height);
  cairo_fill (cr);
}

void
painter_shade (cairo_t *cr, cairo_pattern_t *pattern)
{
  cairo_pattern_add_color_stop_rgba (pattern, 0, 1, 1, 1, 0.5);
  cairo_pattern_add_color_stop_rgba (pattern, 0.35, 1, 1, 1, 0);
  cairo_pattern_add_color_stop_rgba (pattern, 1, 0, 0, 0, 0.35);
  cairo_set_source (cr, pattern);
  cairo_fill_preserve (cr);
  cairo_pattern_destroy (pattern);
}

guint32
painter_get_rgb (const Painter *painter, WaterColour colour)
{
  if (colour == WATER_HIDDEN)
    return PAINTER_HIDDEN_COLOUR;
  return (painter->style->palette != NULL ? painter->style->palette : common_palette)[colour];
}
