#include "draw/colour.h"

#include <math.h>

static double
channel (DrawColour colour, int shift)
{
  return ((colour >> shift) & 0xff) / 255.0;
}

static DrawColour
to_byte (double amount)
{
  return (DrawColour) (CLAMP (amount, 0, 1) * 255 + 0.5);
}

DrawColour
draw_colour_from_rgb (double red, double green, double blue)
{
  return to_byte (red) << 16 | to_byte (green) << 8 | to_byte (blue);
}

gboolean
draw_colour_is_green (DrawColour colour)
{
  return channel (colour, 8) > MAX (channel (colour, 16), channel (colour, 0));
}

void
draw_colour_set (cairo_t *cr, DrawColour colour, double alpha)
{
  cairo_set_source_rgba (cr, channel (colour, 16), channel (colour, 8), channel (colour, 0), alpha);
}

void
draw_colour_add_stop (cairo_pattern_t *gradient, double offset, DrawColour colour, double alpha)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, channel (colour, 16), channel (colour, 8),
                                     channel (colour, 0), alpha);
}

DrawColour
draw_colour_mix (DrawColour from, DrawColour to, double amount)
{
  DrawColour mix = 0;

  for (int shift = 0; shift < 24; shift += 8)
    {
      double value = channel (from, shift) * (1 - amount) + channel (to, shift) * amount;

      mix |= (DrawColour) lround (CLAMP (value, 0, 1) * 255) << shift;
    }
  return mix;
}

DrawColour
draw_colour_ink (DrawColour background)
{
  double luminance = 0.2126 * pow (channel (background, 16), 2.2) +
                     0.7152 * pow (channel (background, 8), 2.2) +
                     0.0722 * pow (channel (background, 0), 2.2);

  return luminance > 0.2 ? 0x000000 : 0xffffff;
}
