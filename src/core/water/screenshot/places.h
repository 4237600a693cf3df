/* Where the bottles stand, going by what the user has pointed out. */
#pragma once

#include "core/water/document/row-marks.h"
#include "core/water/rules/rows.h"
#include "core/water/screenshot/image.h"

/* In reading order, and in the pixels of the original picture, as are the boxes given below. */
typedef struct
{
  guint count;
  WaterBox boxes[WATER_MAX_BOTTLES];
  WaterRows rows;
} ShotPlaces;

/* The bottle in @hint, and every other that looks like it. */
void shot_places_find_alike (ShotPlaces *self, const ShotImage *image, WaterBox hint);
/* The bottles of the marked rows, as far as a level has room. Fills in each row's count. */
void shot_places_fill_rows (ShotPlaces *self, const ShotImage *image, WaterRowMarks *marks);
