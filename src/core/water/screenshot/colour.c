#include "core/water/screenshot/colour.h"

#include "core/water/screenshot/weights.h"

double
shot_colour_linearise (int byte)
{
  double value = byte / 255.0;

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

double
shot_colour_curve (double value)
{
  return value > 0.008856 ? cbrt (value) : 7.787 * value + 16 / 116.0;
}

ShotColour
shot_colour_from_rgb (guint32 rgb)
{
  float xyz[3];

  shot_colour_mix (shot_colour_linearise (rgb >> 16), shot_colour_linearise (rgb >> 8 & 0xff),
                   shot_colour_linearise (rgb & 0xff), xyz);
  return shot_colour_from_curved (shot_colour_curve (xyz[0]), shot_colour_curve (xyz[1]),
                                  shot_colour_curve (xyz[2]));
}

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

ShotColour
shot_colour_medoid (const ShotColour *colours, int count)
{
  ShotColour best = { 0 };
  float least = INFINITY;

  for (int i = 0; i < count; i++)
    {
      float sum = 0;

      for (int j = 0; j < count; j++)
        sum += shot_colour_distance (colours[i], colours[j]);
      if (sum < least)
        {
          least = sum;
          best = colours[i];
        }
    }
  return best;
}

float
shot_colour_distance_lit (ShotColour p, ShotColour q)
{
  p.l = q.l + SHADING_WEIGHT * (p.l - q.l);
  return shot_colour_distance (p, q);
}

float
shot_colour_distance_paled (ShotColour p, ShotColour q)
{
  ShotColour d = shot_colour_add (p, q, -1);
  float p_chroma = sqrtf (p.a * p.a + p.b * p.b), q_chroma = sqrtf (q.a * q.a + q.b * q.b);
  float chroma = p_chroma - q_chroma, lightness = UNEVEN_LIGHTNESS * d.l;
  float hue = shot_float_max (0, d.a * d.a + d.b * d.b - chroma * chroma);

  chroma /= 1 + UNEVEN_CHROMA * shot_float_min (p_chroma, q_chroma);
  return sqrtf (lightness * lightness + chroma * chroma + UNEVEN_HUE * hue);
}
