/* The parts of a scene, from the bottom up. Private to this folder. */
#pragma once

#include "draw/crucible/scene.h"

/* From this many units a cell, there is room for its digit and for arrows. */
#define CRUCIBLE_DETAIL_SCALE 16

#define CRUCIBLE_OUTLINE_COLOUR 0x10081f
#define CRUCIBLE_ROUTE_COLOUR 0xffffff
#define CRUCIBLE_RIVAL_COLOUR 0x3ddcff

/* The cells that show: from the first up to, but not including, the second. */
typedef struct
{
  CruciblePoint from;
  CruciblePoint to;
} CrucibleRange;

CrucibleRange crucible_visible_cells (const CrucibleMap *map, const CrucibleViewport *viewport);

/* Both scales grow steadily lighter, so they read the same with any colour vision. */
DrawColour crucible_loss_colour (int loss);
DrawColour crucible_cost_colour (double fraction);

void crucible_draw_cells (cairo_t *cr,
                          const DrawTheme *theme,
                          const CrucibleScene *scene,
                          const CrucibleViewport *viewport);
/* The number that @cell shows, in the current source. */
void crucible_draw_number (cairo_t *cr,
                           const CrucibleScene *scene,
                           const CrucibleViewport *viewport,
                           CruciblePoint cell);
void
crucible_draw_routes (cairo_t *cr, const CrucibleScene *scene, const CrucibleViewport *viewport);

typedef enum
{
  CRUCIBLE_MARKER_START,
  CRUCIBLE_MARKER_GOAL,
  CRUCIBLE_MARKER_CRUCIBLE,
  CRUCIBLE_MARKER_FAULT,
} CrucibleMarker;

void crucible_draw_marker (cairo_t *cr, CrucibleMarker marker, double x, double y, double radius);
/* Strokes the path in @colour with a dark edge, so that it shows on any cell. */
void crucible_stroke_outlined (cairo_t *cr, DrawColour colour, double width);

static inline double
crucible_centre_x (const CrucibleViewport *viewport, CruciblePoint cell)
{
  return viewport->x + (cell.x + 0.5) * viewport->scale;
}

static inline double
crucible_centre_y (const CrucibleViewport *viewport, CruciblePoint cell)
{
  return viewport->y + (cell.y + 0.5) * viewport->scale;
}

static inline gboolean
crucible_range_contains (const CrucibleRange *range, CruciblePoint cell)
{
  return cell.x >= range->from.x && cell.x < range->to.x && cell.y >= range->from.y &&
         cell.y < range->to.y;
}
