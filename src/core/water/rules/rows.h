/* How a level's bottles stand in rows. A plain value. */
#pragma once

#include "core/water/rules/level.h"

/* How many bottles stand in each row. No rows at all means whatever fits best. */
typedef struct
{
  guint count;
  guint8 lengths[WATER_MAX_BOTTLES];
} WaterRows;

/* The bottles that begin a row. */
guint64 water_rows_find_starts (const WaterRows *self);
/* The bottles next to any of @bottles in their row, and not among them. */
guint64 water_rows_find_beside (const WaterRows *self, guint64 bottles);
