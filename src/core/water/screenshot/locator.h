/* The first net, which finds vessels: bottles, tubes and pegs, and whatever covers one. */
#pragma once

#include "core/water/screenshot/tensor.h"

/* It sees vessels from a third to twice this high, in pixels, and these best. */
#define SHOT_LOCATOR_BEST_HEIGHT 82

typedef struct
{
  ShotBox box;
  float score; /* from 0 to 1 */
} ShotSpot;

/* The net's output for an @input whose sides are multiples of 32. */
ShotTensor *shot_locator_run (const ShotTensor *input);
/* The ShotSpots in @region that score at least @least, best first. It is seen at that @scale, and
 * so many times as wide as it is. */
GArray *shot_locator_find (
    const SolventPixels *pixels, ShotBox region, float scale, float widening, float least);
