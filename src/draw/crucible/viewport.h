/* Where the map lies in the area that is drawn, and which cells show there. */
#pragma once

#include "core/crucible/rules/map.h"

/* Which part of the map shows. */
typedef struct
{
  double x; /* of the map's top left corner, in user units */
  double y;
  double scale; /* user units per cell */
  double width;
  double height;
  int density; /* pixels per user unit */
} DrawCrucibleViewport;

/* From this many units a cell, there is room for its digit and for arrows. */
#define DRAW_CRUCIBLE_DETAIL_SCALE 16

/* The cells that show: from the first up to, but not including, the second. */
typedef struct
{
  CruciblePoint from;
  CruciblePoint to;
} DrawCrucibleRange;

DrawCrucibleRange draw_crucible_viewport_range (const DrawCrucibleViewport *viewport,
                                                const CrucibleMap *map);

/* The middle of @cell. */
static inline double
draw_crucible_viewport_x (const DrawCrucibleViewport *viewport, CruciblePoint cell)
{
  return viewport->x + (cell.x + 0.5) * viewport->scale;
}

static inline double
draw_crucible_viewport_y (const DrawCrucibleViewport *viewport, CruciblePoint cell)
{
  return viewport->y + (cell.y + 0.5) * viewport->scale;
}

static inline gboolean
draw_crucible_viewport_range_has (const DrawCrucibleRange *range, CruciblePoint cell)
{
  return cell.x >= range->from.x && cell.x < range->to.x && cell.y >= range->from.y &&
         cell.y < range->to.y;
}
