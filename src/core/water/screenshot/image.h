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
ShotImage *shot_image_new_blank (int width, int height);

/* What a picture of this size is divided by to keep within the bounds; at least 1. */
float shot_image_choose_scale (float width, float height);
/* A new picture, with its sides divided by @scale, which is at least 1. */
SolventPixels *shot_image_shrink (const SolventPixels *pixels, float scale);
/* @pixels within the bounds: a new picture, or a new reference. */
SolventPixels *shot_image_reduce (SolventPixels *pixels);

/* The nearest pixel inside the image. */
static inline ShotColour
shot_image_at (const ShotImage *self, int x, int y)
{
  return self->pixels[CLAMP (y, 0, self->height - 1) * self->width + CLAMP (x, 0, self->width - 1)];
}

/* Between the four pixels around, whose centres are at whole numbers. */
static inline ShotColour
shot_image_interpolate (const ShotImage *self, float x, float y)
{
  int left = (int) (x + 1) - 1, top = (int) (y + 1) - 1;
  float across = CLAMP (x - left, 0, 1), down = CLAMP (y - top, 0, 1);
  ShotColour sum = { 0 };

  sum = shot_colour_add (sum, shot_image_at (self, left, top), (1 - across) * (1 - down));
  sum = shot_colour_add (sum, shot_image_at (self, left + 1, top), across * (1 - down));
  sum = shot_colour_add (sum, shot_image_at (self, left, top + 1), (1 - across) * down);
  return shot_colour_add (sum, shot_image_at (self, left + 1, top + 1), across * down);
}
