#include "core/water/screenshot/colour.h"

static double
uncurve (double value)
{
  return value > 0.206893 ? value * value * value : (value - 16 / 116.0) / 7.787;
}

static guint32
to_byte (double linear)
{
  double value = linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow (linear, 1 / 2.4) - 0.055;

  return shot_float_round (255 * CLAMP (value, 0, 1));
}

guint32
shot_colour_to_rgb (ShotColour colour)
{
  double middle = (colour.l + 16) / 116;
  double x = 0.95047 * uncurve (middle + colour.a / 500);
  double y = uncurve (middle);
  double z = 1.08883 * uncurve (middle - colour.b / 200);

  return to_byte (3.24045 * x - 1.53714 * y - 0.49853 * z) << 16 |
         to_byte (-0.96927 * x + 1.87601 * y + 0.04156 * z) << 8 |
         to_byte (0.05564 * x - 0.20403 * y + 1.05723 * z);
}

ShotColour
shot_colour_median (const ShotColour *colours, int count)
{
  float l[SHOT_MAX_SAMPLES], a[SHOT_MAX_SAMPLES], b[SHOT_MAX_SAMPLES];

  g_assert (count <= SHOT_MAX_SAMPLES);
  for (int i = 0; i < count; i++)
    {
      l[i] = colours[i].l;
      a[i] = colours[i].a;
      b[i] = colours[i].b;
    }
  return (ShotColour){ shot_float_quantile (l, count, 0.5f), shot_float_quantile (a, count, 0.5f),
                       shot_float_quantile (b, count, 0.5f) };
}
