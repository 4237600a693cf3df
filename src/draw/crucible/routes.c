/* The routes: a line from afar, and from close up a band that carries digits and arrows. */
#include "draw/crucible/routes.h"

#include "draw/crucible/cells.h"
#include "draw/crucible/ink.h"

#include <math.h>

#define AHEAD_COLOUR 0xc9c3d8
/* Corners closer together than this many units are drawn as one. */
#define FINEST_DETAIL 2.5

/* Moves a cell that is far out of sight to just out of sight, within cairo's range. */
static CruciblePoint
rein_in (CruciblePoint cell, const DrawCrucibleRange *range)
{
  return (CruciblePoint){ CLAMP (cell.x, range->from.x - 2, range->to.x + 1),
                          CLAMP (cell.y, range->from.y - 2, range->to.y + 1) };
}

/* Adds to the path the runs that show, between two steps. It works backwards, since each step
 * knows where its run began. */
static void
trace (cairo_t *cr,
       const DrawCrucibleScene *scene,
       const DrawCrucibleViewport *viewport,
       const CrucibleRoute *route,
       guint first,
       guint last)
{
  DrawCrucibleRange range = draw_crucible_viewport_range (viewport, scene->map);
  CruciblePoint pen = { 0 };
  gboolean drawing = FALSE;

  while (last > first)
    {
      CruciblePoint end = rein_in (crucible_route_cell (route, last), &range), start;

      last -= MIN (route->steps[last].run, last - first);
      start = rein_in (crucible_route_cell (route, last), &range);
      if (MAX (start.x, end.x) < range.from.x - 1 || MIN (start.x, end.x) > range.to.x ||
          MAX (start.y, end.y) < range.from.y - 1 || MIN (start.y, end.y) > range.to.y)
        {
          drawing = FALSE;
          continue;
        }

      if (!drawing)
        {
          cairo_move_to (cr, draw_crucible_viewport_x (viewport, end),
                         draw_crucible_viewport_y (viewport, end));
          pen = end;
          drawing = TRUE;
        }
      if (last == first ||
          hypot (start.x - pen.x, start.y - pen.y) * viewport->scale >= FINEST_DETAIL)
        {
          cairo_line_to (cr, draw_crucible_viewport_x (viewport, start),
                         draw_crucible_viewport_y (viewport, start));
          pen = start;
        }
    }
}

/* Adds an arrowhead where @step crosses into its cell. */
static void
add_arrow (cairo_t *cr, const DrawCrucibleViewport *viewport, const CrucibleStep *step, double size)
{
  CruciblePoint cell = { step->x, step->y };

  cairo_save (cr);
  cairo_translate (cr, draw_crucible_viewport_x (viewport, cell),
                   draw_crucible_viewport_y (viewport, cell));
  cairo_rotate (cr, step->direction * G_PI_2);
  cairo_translate (cr, -viewport->scale / 2, 0);
  cairo_move_to (cr, -0.7 * size, -size);
  cairo_line_to (cr, 0.9 * size, 0);
  cairo_line_to (cr, -0.7 * size, size);
  cairo_close_path (cr);
  cairo_restore (cr);
}

static void
add_arrows (cairo_t *cr,
            const DrawCrucibleScene *scene,
            const DrawCrucibleViewport *viewport,
            const CrucibleRoute *route,
            double size)
{
  DrawCrucibleRange range = draw_crucible_viewport_range (viewport, scene->map);

  for (guint i = 1; i <= route->moves; i++)
    if (draw_crucible_viewport_range_has (&range, crucible_route_cell (route, i)))
      add_arrow (cr, viewport, &route->steps[i], size * viewport->scale);
}

static void
draw_best (cairo_t *cr, const DrawCrucibleScene *scene, const DrawCrucibleViewport *viewport)
{
  const CrucibleRoute *route = scene->route;
  DrawCrucibleRange range = draw_crucible_viewport_range (viewport, scene->map);
  gboolean detailed = viewport->scale >= DRAW_CRUCIBLE_DETAIL_SCALE;
  double width = detailed ? 0.58 * viewport->scale : CLAMP (0.45 * viewport->scale, 2.25, 5);
  guint walked = scene->step > 0 ? scene->step : route->moves;

  trace (cr, scene, viewport, route, walked, route->moves);
  draw_crucible_ink_stroke (cr, AHEAD_COLOUR, width);
  trace (cr, scene, viewport, route, 0, walked);
  draw_crucible_ink_stroke (cr, DRAW_CRUCIBLE_ROUTE_COLOUR, width);
  if (!detailed)
    return;

  add_arrows (cr, scene, viewport, route, 0.13);
  draw_colour_set (cr, draw_crucible_ink_for_loss (5), 1);
  cairo_fill (cr);
  draw_colour_set (cr, DRAW_CRUCIBLE_OUTLINE_COLOUR, 1);
  for (guint i = 1; i <= route->moves; i++)
    if (draw_crucible_viewport_range_has (&range, crucible_route_cell (route, i)))
      draw_crucible_cells_number (cr, scene, viewport, crucible_route_cell (route, i));
}

/* Shifted off the middle of the cells, so that both routes show where they agree. */
static void
draw_rival (cairo_t *cr, const DrawCrucibleScene *scene, const DrawCrucibleViewport *viewport)
{
  double shift = fmax (3.5, 0.36 * viewport->scale);

  cairo_save (cr);
  cairo_translate (cr, shift, shift);
  trace (cr, scene, viewport, scene->rival, 0, scene->rival->moves);
  draw_crucible_ink_stroke (cr, DRAW_CRUCIBLE_RIVAL_COLOUR, fmax (2.25, 0.09 * viewport->scale));
  if (viewport->scale >= DRAW_CRUCIBLE_DETAIL_SCALE)
    {
      add_arrows (cr, scene, viewport, scene->rival, 0.12);
      cairo_set_line_width (cr, 2);
      draw_colour_set (cr, DRAW_CRUCIBLE_OUTLINE_COLOUR, 1);
      cairo_stroke_preserve (cr);
      draw_colour_set (cr, DRAW_CRUCIBLE_RIVAL_COLOUR, 1);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

void
draw_crucible_routes (cairo_t *cr,
                      const DrawCrucibleScene *scene,
                      const DrawCrucibleViewport *viewport)
{
  if (scene->route != NULL)
    draw_best (cr, scene, viewport);
  if (scene->rival != NULL)
    draw_rival (cr, scene, viewport);
}
