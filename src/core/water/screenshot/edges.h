/* The points at which a picture's colour changes sharply, along upright and level lines. */
#pragma once

#include "core/base/pixels.h"

/* Places are from the middle of the picture, in shares of its longer side. */
typedef struct
{
  float across, along; /* the line */
  float weight;
} ShotEdge;

/* Appends the ShotEdges that run within about 28 degrees of either way. */
void shot_edges_find (const SolventPixels *pixels, GArray *upright, GArray *level);
