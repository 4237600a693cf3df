/* Things that stand out from the backdrop and are the same left and right of an upright axis. */
#pragma once

#include "core/water/screenshot/mask.h"

#define SHOT_SILHOUETTE_ROWS 64

/* In the pixels of the image. */
typedef struct
{
  float x, bottom; /* the foot of its axis */
  float lean;      /* to the right, for each pixel up */
  float height;
  float width;                        /* of its body */
  float widths[SHOT_SILHOUETTE_ROWS]; /* evenly spaced from the foot up */
} ShotSilhouette;

/* A new array of ShotSilhouette. */
GArray *shot_silhouette_find_all (const ShotMask *mask);
/* Whatever lies along an upright axis between two heights, be it more or less than one thing. */
ShotSilhouette shot_silhouette_trace (const ShotMask *mask, float x, float bottom, float height);

/* The width that @fraction of the rows lie below, between two shares of the height. */
float shot_silhouette_rank_width (const ShotSilhouette *self, float from, float to, float fraction);
