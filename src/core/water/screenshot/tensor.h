/* What passes between the layers of a net: a grid of cells, each with the same channels. */
#pragma once

#include "core/base/pixels.h"

/* A border of zeros, one cell wide, lies around the grid. Free with g_free(). */
typedef struct
{
  int width, height, channels;
  float values[];
} ShotTensor;

/* A rectangle about its centre, in the pixels of a picture. */
typedef struct
{
  float x, y, width, height;
} ShotBox;

/* All zero. */
ShotTensor *shot_tensor_new (int width, int height, int channels);
/* A net's input: @region of @pixels, scaled to that size. Beyond the picture it is black. If
 * @on_side, the tensor's rows are the region's columns. */
ShotTensor *shot_tensor_new_from_picture (
    const SolventPixels *pixels, ShotBox region, int width, int height, gboolean on_side);

/* Adds @weight times @other, which is of the same size or, in either direction, half of it. */
void shot_tensor_add (ShotTensor *self, const ShotTensor *other, float weight);

/* The channels of a cell. The next cell of its row follows them. */
static inline float *
shot_tensor_at (const ShotTensor *self, int x, int y)
{
  return (float *) self->values + ((gsize) (y + 1) * (self->width + 2) + x + 1) * self->channels;
}

/* From a value of an input back to the share of red, green or blue. */
static inline float
shot_tensor_to_share (float value)
{
  return (value * 64 + 128) / 255;
}
