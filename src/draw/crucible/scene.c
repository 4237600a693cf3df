#include "draw/crucible/scene.h"

#include <glib/gi18n.h>

DrawCrucibleScene *
draw_crucible_scene_copy (const DrawCrucibleScene *self)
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
draw_crucible_scene_free (DrawCrucibleScene *self)
{
  crucible_map_unref (self->map);
  g_clear_pointer (&self->route, crucible_route_unref);
  g_clear_pointer (&self->rival, crucible_route_unref);
  g_clear_pointer (&self->costs, crucible_costs_unref);
  g_free (self);
}

void
draw_crucible_scene_show_check (DrawCrucibleScene *self, const CrucibleCheck *check)
{
  self->route = check->best;
  self->route_label = _ ("Best route");
  self->rival = check->route;
  self->rival_label = _ ("Your route");
  self->fault = check->step;
}

void
draw_crucible_scene_show_cause (DrawCrucibleScene *self,
                                const SolventFinding *finding,
                                const SolventCause *cause)
{
  self->route = finding->detail;
  self->route_label = _ ("Best route");
  self->rival = cause->detail;
  self->rival_label = _ ("With the mistake");
}
