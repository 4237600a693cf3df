/* Which cells hold something, which of those are hidden, and which bottles are only for show. */
#pragma once

#include "core/water/screenshot/cells.h"

typedef enum
{
  SHOT_CELL_AIR,
  SHOT_CELL_COLOUR,
  SHOT_CELL_HIDDEN,
} ShotCellKind;

typedef struct
{
  int heights[WATER_MAX_BOTTLES];
  gboolean locked[WATER_MAX_BOTTLES];
  guint8 kinds[SHOT_MAX_CELLS];
  guint8 odd[SHOT_MAX_CELLS]; /* it looks like some other kind */
} ShotFill;
