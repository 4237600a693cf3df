/* A cell of a map, counted from 0 at the top left. */
#pragma once

#include "core/crucible/rules/direction.h"

#include <json-glib/json-glib.h>

typedef struct
{
  int x;
  int y;
} CruciblePoint;

typedef enum
{
  CRUCIBLE_POINT_ANY_AXES, /* nobody has said; written as x,y */
  CRUCIBLE_POINT_X_Y,
  CRUCIBLE_POINT_ROW_COLUMN,
} CruciblePointAxes;

/* How somebody writes a cell. All zero is Solvent's own way. */
typedef struct
{
  CruciblePointAxes axes;
  int origin;
} CruciblePointStyle;

/* The two numbers of @cell as they are written in @style, the first as x. */
static inline CruciblePoint
crucible_point_restyle (CruciblePoint cell, CruciblePointStyle style)
{
  CruciblePoint moved = { cell.x + style.origin, cell.y + style.origin };

  return style.axes == CRUCIBLE_POINT_ROW_COLUMN ? (CruciblePoint){ moved.y, moved.x } : moved;
}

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

/* For programs: "x,y" or "row,column". CRUCIBLE_POINT_ANY_AXES has the id NULL, and stands for any
 * unknown id. */
const char *crucible_point_axes_get_id (CruciblePointAxes axes);
CruciblePointAxes crucible_point_axes_from_id (const char *id);

/* [x, y], which the caller owns. */
JsonArray *crucible_point_to_json (CruciblePoint point);
