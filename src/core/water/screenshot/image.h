/* Keeps a picture within the size that the reader works on. */
#pragma once

#include "core/base/pixels.h"

/* What a picture of this size is divided by to keep within the bounds; at least 1. */
float shot_image_choose_scale (float width, float height);
/* A new picture, with its sides divided by @scale, which is at least 1. */
SolventPixels *shot_image_shrink (const SolventPixels *pixels, float scale);
/* @pixels within the bounds: a new picture, or a new reference. */
SolventPixels *shot_image_reduce (SolventPixels *pixels);
