#include "core/water/rules/oklab.h"

#include <math.h>

WaterOklab
water_oklab_from_rgb (guint32 rgb)
{
  double c[3], l, m, s;

  for (int i = 0; i < 3; i++)
    {
      double value = ((rgb >> (16 - 8 * i)) & 0xff) / 255.0;

      c[i] = value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
    }
  l = cbrt (0.41222147 * c[0] + 0.53633254 * c[1] + 0.05144599 * c[2]);
  m = cbrt (0.21190350 * c[0] + 0.68069955 * c[1] + 0.10739696 * c[2]);
  s = cbrt (0.08830246 * c[0] + 0.28171884 * c[1] + 0.62997870 * c[2]);
  return (WaterOklab){ 0.21045426 * l + 0.79361779 * m - 0.00407205 * s,
                       1.97799850 * l - 2.42859221 * m + 0.45059371 * s,
                       0.02590404 * l + 0.78277177 * m - 0.80867577 * s };
}

double
water_oklab_distance (WaterOklab p, WaterOklab q)
{
  return sqrt (pow (p.l - q.l, 2) + pow (p.a - q.a, 2) + pow (p.b - q.b, 2));
}

double
water_oklab_misfit (WaterOklab p, WaterOklab q)
{
  double chroma = hypot (p.a, p.b) - hypot (q.a, q.b);
  double hue = sqrt (fmax (pow (p.a - q.a, 2) + pow (p.b - q.b, 2) - chroma * chroma, 0));

  return hypot (0.6 * (p.l - q.l), hypot (chroma, 1.8 * hue));
}
