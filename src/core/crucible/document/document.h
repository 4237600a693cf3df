/* All that a saved map holds. */
#pragma once

#include "core/base/kind.h"
#include "core/crucible/rules/trip.h"

typedef struct
{
  CrucibleMap *map; /* owned */
  CruciblePoint start;
  CruciblePoint goal;
  gboolean has_runs; /* whether the map has limits of its own; one read from text has none */
  CrucibleRuns runs;
  gboolean follows_preference; /* the limits were only the preference when it was written */
} CrucibleDocument;

/* Takes @map. The end points are its corners. */
CrucibleDocument *crucible_document_new (CrucibleMap *map);
/* Cheap, since the map is shared. */
CrucibleDocument *crucible_document_copy (const CrucibleDocument *self);
void crucible_document_free (CrucibleDocument *self);

/* @runs stand in where the map has no limits of its own. */
CrucibleTrip crucible_document_get_trip (const CrucibleDocument *self, CrucibleRuns runs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CrucibleDocument, crucible_document_free)
