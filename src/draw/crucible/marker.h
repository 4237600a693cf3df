/* The signs that stand on a cell. */
#pragma once

#include <cairo.h>

typedef enum
{
  DRAW_CRUCIBLE_MARKER_START,
  DRAW_CRUCIBLE_MARKER_GOAL,
  DRAW_CRUCIBLE_MARKER_CRUCIBLE,
  DRAW_CRUCIBLE_MARKER_FAULT,
} DrawCrucibleMarker;

void
draw_crucible_marker (cairo_t *cr, DrawCrucibleMarker marker, double x, double y, double radius);
