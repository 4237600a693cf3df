/* The picture as the later stages see it: of a bounded size, and in CIELAB, where a distance of
 * about 2 is just visible and a game's colours are seldom closer than 10. */
#pragma once

#include "core/base/pixels.h"

#include <math.h>

typedef struct
{
  float l, a, b;
} ShotColour;

typedef struct
{
  int width, height;
  double scale; /* pixels of the original to one of these */
  ShotColour pixels[];
} ShotImage;

/* Free with g_free(). */
ShotImage *shot_image_new (const SolventPixels *pixels);

/* The nearest pixel inside the image. */
static inline ShotColour
shot_image_at (const ShotImage *self, int x, int y)
{
  return self->pixels[CLAMP (y, 0, self->height - 1) * self->width + CLAMP (x, 0, self->width - 1)];
}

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

/* Unlike MIN(), these evaluate each argument once; unlike fminf() and lroundf(), they inline. */
static inline float
shot_min (float a, float b)
{
  return a < b ? a : b;
}

static inline float
shot_max (float a, float b)
{
  return a > b ? a : b;
}

static inline int
shot_round (float value)
{
  return (int) (value + (value < 0 ? -0.5f : 0.5f));
}

#define SHOT_MAX_SAMPLES 64

/* The median of each channel, of at most SHOT_MAX_SAMPLES colours. */
ShotColour shot_colour_median (const ShotColour *colours, int count);
/* 0xrrggbb */
guint32 shot_colour_to_rgb (ShotColour colour);

/* The value that @fraction of the @values lie below. Reorders them. */
float shot_quantile (float *values, int count, float fraction);
