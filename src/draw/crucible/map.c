/* Stacks the layers, and puts the markers on top. */
#include "draw/crucible/map.h"

#include "draw/crucible/cells.h"
#include "draw/crucible/ink.h"
#include "draw/crucible/marker.h"
#include "draw/crucible/routes.h"
#include "draw/shape.h"

#include <math.h>

#define SMALLEST_MARKER 7

static void
mark_cell (cairo_t *cr,
           const DrawCrucibleScene *scene,
           const DrawCrucibleViewport *viewport,
           DrawCrucibleMarker marker,
           CruciblePoint cell)
{
  DrawCrucibleRange range = draw_crucible_viewport_range (viewport, scene->map);

  if (!draw_crucible_viewport_range_has (&range, cell))
    return;
  draw_crucible_marker (cr, marker, draw_crucible_viewport_x (viewport, cell),
                        draw_crucible_viewport_y (viewport, cell),
                        fmax (SMALLEST_MARKER, 0.4 * viewport->scale));
  if (viewport->scale >= DRAW_CRUCIBLE_DETAIL_SCALE && marker != DRAW_CRUCIBLE_MARKER_FAULT)
    draw_crucible_cells_number (cr, scene, viewport, cell);
}

void
draw_crucible_map (cairo_t *cr,
                   const DrawTheme *theme,
                   const DrawCrucibleScene *scene,
                   const DrawCrucibleViewport *viewport)
{
  cairo_save (cr);
  draw_crucible_cells (cr, theme, scene, viewport);
  draw_crucible_routes (cr, scene, viewport);
  mark_cell (cr, scene, viewport, DRAW_CRUCIBLE_MARKER_GOAL, scene->goal);
  mark_cell (cr, scene, viewport, DRAW_CRUCIBLE_MARKER_START, scene->start);
  if (scene->route != NULL && scene->step > 0)
    mark_cell (cr, scene, viewport, DRAW_CRUCIBLE_MARKER_CRUCIBLE,
               crucible_route_cell (scene->route, scene->step));
  if (scene->rival != NULL && scene->rival_step > 0)
    mark_cell (cr, scene, viewport, DRAW_CRUCIBLE_MARKER_CRUCIBLE,
               crucible_route_cell (scene->rival, scene->rival_step));
  if (scene->rival != NULL && scene->fault > 0)
    mark_cell (cr, scene, viewport, DRAW_CRUCIBLE_MARKER_FAULT,
               crucible_route_cell (scene->rival, MIN (scene->fault, scene->rival->moves)));
  cairo_restore (cr);
}

void
draw_crucible_map_cursor (cairo_t *cr,
                          const DrawCrucibleViewport *viewport,
                          CruciblePoint cell,
                          gboolean strong)
{
  double side = fmax (viewport->scale, 9);
  double x = draw_crucible_viewport_x (viewport, cell) - side / 2;
  double y = draw_crucible_viewport_y (viewport, cell) - side / 2;

  if (x + side < 0 || x > viewport->width || y + side < 0 || y > viewport->height)
    return;
  cairo_save (cr);
  draw_shape_rounded_rectangle (cr, x, y, side, side, side / 8);
  draw_crucible_ink_stroke (cr, strong ? 0xf9f06b : DRAW_CRUCIBLE_ROUTE_COLOUR, strong ? 2.5 : 1);
  cairo_restore (cr);
}
