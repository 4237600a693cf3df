#include "draw/water/curve.h"

#define STEPS 48

DrawWaterPoint
draw_water_curve_between (DrawWaterPoint from, DrawWaterPoint to, double t)
{
  return (DrawWaterPoint){ from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t };
}

DrawWaterPoint
draw_water_curve_at (DrawWaterCurve curve, double t)
{
  for (int count = 3; count > 0; count--)
    for (int i = 0; i < count; i++)
      curve.p[i] = draw_water_curve_between (curve.p[i], curve.p[i + 1], t);
  return curve.p[0];
}

void
draw_water_curve_trace (cairo_t *cr, DrawWaterCurve curve, double from, double to)
{
  cairo_new_path (cr);
  for (int i = 0; i <= STEPS; i++)
    {
      DrawWaterPoint point = draw_water_curve_at (curve, from + (to - from) * i / STEPS);

      cairo_line_to (cr, point.x, point.y);
    }
}
