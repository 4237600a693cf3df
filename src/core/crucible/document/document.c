#include "core/crucible/document/document.h"

CrucibleDocument *
crucible_document_new (CrucibleMap *map)
{
  CrucibleDocument self = { .map = map, .goal = { map->width - 1, map->height - 1 } };

  return g_memdup2 (&self, sizeof self);
}

CrucibleDocument *
crucible_document_copy (const CrucibleDocument *self)
{
  crucible_map_ref (self->map);
  return g_memdup2 (self, sizeof *self);
}

void
crucible_document_free (CrucibleDocument *self)
{
  crucible_map_unref (self->map);
  g_free (self);
}

CrucibleTrip
crucible_document_get_trip (const CrucibleDocument *self, CrucibleRuns runs)
{
  return (CrucibleTrip){ self->start, self->goal, self->has_runs ? self->runs : runs };
}
