/* A cubic Bézier curve. */
#pragma once

#include <cairo.h>

typedef struct
{
  double x, y;
} DrawWaterPoint;

typedef struct
{
  DrawWaterPoint p[4];
} DrawWaterCurve;

/* On the straight line. */
DrawWaterPoint draw_water_curve_between (DrawWaterPoint from, DrawWaterPoint to, double t);
DrawWaterPoint draw_water_curve_at (DrawWaterCurve curve, double t);
/* Starts a path with that part of it. */
void draw_water_curve_trace (cairo_t *cr, DrawWaterCurve curve, double from, double to);
