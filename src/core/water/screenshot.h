/* A level as it was read from a picture. */
#pragma once

#include "core/base/pixels.h"
#include "core/water/level.h"

typedef struct
{
  int x, y, width, height;
} WaterBox;

/* A plain value. Bottles are in reading order, and layers bottom first. */
typedef struct
{
  WaterLevel level; /* colours count from 1; their counts may fail to add up */
  guint n_colours;
  guint32 rgb[WATER_MAX_COLOURS + 1]; /* 0xrrggbb as in the picture, by colour */
  guint n_rows;
  guint8 row_lengths[WATER_MAX_BOTTLES];
  WaterBox boxes[WATER_MAX_BOTTLES];   /* where each bottle's layers lie in the picture */
  guint16 doubtful[WATER_MAX_BOTTLES]; /* a bit for each layer that the user should check */
} WaterScreenshot;
