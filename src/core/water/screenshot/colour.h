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

#define SHOT_MAX_SAMPLES 64

/* The median of each channel, of at most SHOT_MAX_SAMPLES colours. */
ShotColour shot_colour_median (const ShotColour *colours, int count);
/* 0xrrggbb */
guint32 shot_colour_to_rgb (ShotColour colour);
