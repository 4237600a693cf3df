/* The picture as the later stages see it: of a bounded size, and in CIELAB. */
#pragma once

#include "core/base/pixels.h"
#include "core/water/screenshot/colour.h"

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
