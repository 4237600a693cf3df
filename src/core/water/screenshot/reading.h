/* Turns cells into a level, and says how believable that level is. */
#pragma once

#include "water/screenshot/cells.h"
#include "water/screenshot/screenshot.h"

typedef struct
{
  WaterScreenshot shot; /* its boxes are in the pixels of the ShotImage */
  float quality;        /* about 1 for a clean picture of a valid level */
  float score;          /* quality, weighted by how much of the picture it accounts for */
} ShotReading;

/* Appends to @readings each ShotReading that @cells allow. */
void shot_readings_add (GArray *readings, const ShotCells *cells);
