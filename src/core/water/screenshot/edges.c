#include "core/water/screenshot/edges.h"

#include "core/water/screenshot/float.h"

/* Steps in colour, of 255. */
#define MIN_STEP 15.0f /* fainter edges are mostly the backdrop's pattern */
#define MAX_STEP 75.0f /* a bolder edge is no surer of its direction */

#define MAX_SLANT 0.28f /* the square of the tangent of 28 degrees */

/* The square of Sobel's difference over @step bytes, smoothed over @beside. */
static inline int
measure_change (const guint8 *pixel, int step, int beside)
{
  static const int weights[3] = { 5, 9, 2 }; /* sixteenths: JPEG blurs hue, but not lightness */
  int sum = 0;

  for (int c = 0; c < 3; c++, pixel++)
    {
      int change = 2 * (pixel[step] - pixel[-step]) + pixel[beside + step] - pixel[beside - step] +
                   pixel[step - beside] - pixel[-step - beside];

      sum += weights[c] * change * change;
    }
  return sum / (16 * 16);
}

/* Appends @edge if the colour changes most at @pixel, and mostly over @step. */
static inline void
consider (GArray *edges, ShotEdge edge, const guint8 *pixel, int step, int beside)
{
  int change = measure_change (pixel, step, beside);

  if (change < MIN_STEP * MIN_STEP || measure_change (pixel, beside, step) > MAX_SLANT * change ||
      measure_change (pixel - step, step, beside) > change ||
      measure_change (pixel + step, step, beside) > change)
    return;
  edge.weight = shot_float_min (sqrtf (change), MAX_STEP);
  g_array_append_val (edges, edge);
}

void
shot_edges_find (const SolventPixels *pixels, GArray *upright, GArray *level)
{
  float unit = 1.0f / MAX (pixels->width, pixels->height);
  int row = 3 * pixels->width;

  for (int y = 2; y < pixels->height - 2; y++)
    for (int x = 2; x < pixels->width - 2; x++)
      {
        const guint8 *pixel = pixels->rgb + (gsize) y * row + (gsize) x * 3;
        float u = (x + 0.5f - pixels->width / 2.0f) * unit;
        float v = (y + 0.5f - pixels->height / 2.0f) * unit;

        /* Every other point along a line is plenty. */
        if (y % 2 == 0)
          consider (upright, (ShotEdge){ u, v }, pixel, 3, row);
        if (x % 2 == 0)
          consider (level, (ShotEdge){ v, u }, pixel, row, 3);
      }
}
