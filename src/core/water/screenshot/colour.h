/* A colour in CIELAB, where a distance of about 2 is just visible and a game's colours are seldom
 * closer than 10. */
#pragma once

#include "core/water/screenshot/float.h"

#include <math.h>

typedef struct
{
  float l, a, b;
} ShotColour;

/* @p + @weight * @q */
static inline ShotColour
shot_colour_add (ShotColour p, ShotColour q, float weight)
{
  return (ShotColour){ p.l + weight * q.l, p.a + weight * q.a, p.b + weight * q.b };
}

static inline float
shot_colour_distance (ShotColour p, ShotColour q)
{
  ShotColour d = shot_colour_add (p, q, -1);

  return sqrtf (d.l * d.l + d.a * d.a + d.b * d.b);
}

/* For parts of one thing, which differ in how they are lit: lightness counts for less. */
float shot_colour_distance_lit (ShotColour p, ShotColour q);
/* For colours that light or gloss may have paled, which hardly changes their hue. */
float shot_colour_distance_paled (ShotColour p, ShotColour q);

#define SHOT_MAX_SAMPLES 64

/* The median of each channel, of at most SHOT_MAX_SAMPLES colours. */
ShotColour shot_colour_median (const ShotColour *colours, int count);
/* The one nearest to all the others. Unlike the median, it is a colour that the picture has. */
ShotColour shot_colour_medoid (const ShotColour *colours, int count);
/* 0xrrggbb */
guint32 shot_colour_to_rgb (ShotColour colour);
ShotColour shot_colour_from_rgb (guint32 rgb);

/* The steps from sRGB, for a caller that keeps tables: linearise each byte, mix them into X, Y and
 * Z, and curve each of those. */
double shot_colour_linearise (int byte);
double shot_colour_curve (double value);

static inline void
shot_colour_mix (float r, float g, float b, float xyz[3])
{
  xyz[0] = 0.43395f * r + 0.37621f * g + 0.18984f * b;
  xyz[1] = 0.21267f * r + 0.71516f * g + 0.07217f * b;
  xyz[2] = 0.01776f * r + 0.10948f * g + 0.87276f * b;
}

static inline ShotColour
shot_colour_from_curved (float x, float y, float z)
{
  return (ShotColour){ 116 * y - 16, 500 * (x - y), 200 * (y - z) };
}
