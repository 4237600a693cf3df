/* A cell of a map, counted from 0 at the top left. */
#pragma once

#include "core/crucible/direction.h"

#include <json-glib/json-glib.h>

typedef struct
{
  int x;
  int y;
} CruciblePoint;

static inline gboolean
crucible_point_equal (CruciblePoint a, CruciblePoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline CruciblePoint
crucible_point_move (CruciblePoint from, CrucibleDirection direction, int cells)
{
  int distance = direction < CRUCIBLE_LEFT ? cells : -cells;

  return direction & 1 ? (CruciblePoint){ from.x, from.y + distance }
                       : (CruciblePoint){ from.x + distance, from.y };
}

/* [x, y], which the caller owns. */
JsonArray *crucible_point_to_json (CruciblePoint point);
