/* Reads the layers of bottles whose places are given. */
#pragma once

#include "core/water/screenshot/places.h"

/* Always gives a reading, however poor, and leaves its picture unset. A @capacity of 0 is left for
 * the picture to tell. There must be at least one place. */
void shot_sampler_read (const ShotImage *image,
                        const ShotPlaces *places,
                        guint capacity,
                        WaterPictureReading *result);
