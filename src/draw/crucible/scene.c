/* Stacks the layers, and puts the markers on top. */
#include "draw/crucible/layers.h"

#include "draw/shapes.h"

#include <glib/gi18n.h>
#include <math.h>

#define SMALLEST_MARKER 7

CrucibleScene *
crucible_scene_copy (const CrucibleScene *self)
{
  crucible_map_ref (self->map);
  if (self->route != NULL)
    crucible_route_ref (self->route);
  if (self->rival != NULL)
    crucible_route_ref (self->rival);
  if (self->costs != NULL)
    crucible_costs_ref (self->costs);
  return g_memdup2 (self, sizeof *self);
}

void
crucible_scene_free (CrucibleScene *self)
{
  crucible_map_unref (self->map);
  g_clear_pointer (&self->route, crucible_route_unref);
  g_clear_pointer (&self->rival, crucible_route_unref);
  g_clear_pointer (&self->costs, crucible_costs_unref);
  g_free (self);
}

void
crucible_scene_show_check (CrucibleScene *self, const CrucibleCheck *check)
{
  self->route = check->best;
  self->route_label = _ ("Best route");
  self->rival = check->route;
  self->rival_label = _ ("Your route");
  self->fault = check->step;
}

void
crucible_scene_show_cause (CrucibleScene *self,
                           const CrucibleExplanation *explanation,
                           const CrucibleCause *cause)
{
  self->route = explanation->best;
  self->route_label = _ ("Best route");
  self->rival = cause != NULL ? cause->route : NULL;
  self->rival_label = _ ("With the mistake");
}

/* Each has a shape of its own, so that none depends on its colour. */
void
crucible_draw_marker (cairo_t *cr, CrucibleMarker marker, double x, double y, double radius)
{
  static const DrawColour colours[] = {
    [CRUCIBLE_MARKER_START] = 0x8ff0a4,
    [CRUCIBLE_MARKER_GOAL] = 0x99c1f1,
    [CRUCIBLE_MARKER_CRUCIBLE] = 0xffbe3d,
    [CRUCIBLE_MARKER_FAULT] = 0xff5a5f,
  };

  cairo_new_path (cr);
  if (marker == CRUCIBLE_MARKER_FAULT)
    {
      for (int side = -1; side <= 1; side += 2)
        {
          cairo_move_to (cr, x - 0.7 * radius, y - 0.7 * radius * side);
          cairo_line_to (cr, x + 0.7 * radius, y + 0.7 * radius * side);
        }
      crucible_stroke_outlined (cr, colours[marker], fmax (3.5, radius / 3));
      return;
    }

  if (marker == CRUCIBLE_MARKER_START)
    cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  else if (marker == CRUCIBLE_MARKER_GOAL)
    draw_rounded_rectangle (cr, x - 0.95 * radius, y - 0.95 * radius, 1.9 * radius, 1.9 * radius,
                            radius / 4);
  else
    {
      for (int corner = 0; corner < 6; corner++)
        cairo_line_to (cr, x + 1.15 * radius * cos (corner * G_PI / 3),
                       y + 1.15 * radius * sin (corner * G_PI / 3));
      cairo_close_path (cr);
    }
  draw_set_colour (cr, colours[marker], 1);
  cairo_fill_preserve (cr);
  draw_set_colour (cr, CRUCIBLE_OUTLINE_COLOUR, 1);
  cairo_set_line_width (cr, radius > 12 ? 2 : 1.5);
  cairo_stroke (cr);
}

static void
mark_cell (cairo_t *cr,
           const CrucibleScene *scene,
           const CrucibleViewport *viewport,
           CrucibleMarker marker,
           CruciblePoint cell)
{
  CrucibleRange range = crucible_visible_cells (scene->map, viewport);

  if (!crucible_range_contains (&range, cell))
    return;
  crucible_draw_marker (cr, marker, crucible_centre_x (viewport, cell),
                        crucible_centre_y (viewport, cell),
                        fmax (SMALLEST_MARKER, 0.4 * viewport->scale));
  if (viewport->scale >= CRUCIBLE_DETAIL_SCALE && marker != CRUCIBLE_MARKER_FAULT)
    crucible_draw_number (cr, scene, viewport, cell);
}

void
crucible_draw_scene (cairo_t *cr,
                     const DrawTheme *theme,
                     const CrucibleScene *scene,
                     const CrucibleViewport *viewport)
{
  cairo_save (cr);
  crucible_draw_cells (cr, theme, scene, viewport);
  crucible_draw_routes (cr, scene, viewport);
  mark_cell (cr, scene, viewport, CRUCIBLE_MARKER_GOAL, scene->goal);
  mark_cell (cr, scene, viewport, CRUCIBLE_MARKER_START, scene->start);
  if (scene->route != NULL && scene->step > 0)
    mark_cell (cr, scene, viewport, CRUCIBLE_MARKER_CRUCIBLE,
               crucible_route_cell (scene->route, scene->step));
  if (scene->rival != NULL && scene->fault > 0)
    mark_cell (cr, scene, viewport, CRUCIBLE_MARKER_FAULT,
               crucible_route_cell (scene->rival, MIN (scene->fault, scene->rival->moves)));
  cairo_restore (cr);
}

void
crucible_draw_cursor (cairo_t *cr,
                      const CrucibleViewport *viewport,
                      CruciblePoint cell,
                      gboolean strong)
{
  double side = fmax (viewport->scale, 9);
  double x = crucible_centre_x (viewport, cell) - side / 2;
  double y = crucible_centre_y (viewport, cell) - side / 2;

  if (x + side < 0 || x > viewport->width || y + side < 0 || y > viewport->height)
    return;
  cairo_save (cr);
  draw_rounded_rectangle (cr, x, y, side, side, side / 8);
  crucible_stroke_outlined (cr, strong ? 0xf9f06b : CRUCIBLE_ROUTE_COLOUR, strong ? 2.5 : 1);
  cairo_restore (cr);
}
