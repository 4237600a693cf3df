/* A walk over a map, legal or not. Shared by reference, and never changed. */
#pragma once

#include "crucible/trip.h"

typedef struct
{
  guint16 x; /* the cell entered */
  guint16 y;
  guint8 direction;
  guint8 loss;
  guint32 run; /* cells moved in this direction so far, this one included */
  guint32 total;
} CrucibleStep;

typedef struct
{
  guint moves;
  guint32 heat_loss;
  CrucibleStep steps[]; /* steps[0] stands at the start, and steps[moves] at the end */
} CrucibleRoute;

/* Follows @directions, a CrucibleDirection a byte, for as long as they stay on @map. */
CrucibleRoute *
crucible_route_new (const CrucibleMap *map, CruciblePoint start, const GByteArray *directions);
CrucibleRoute *crucible_route_ref (CrucibleRoute *self);
void crucible_route_unref (CrucibleRoute *self);

/* "RRDD". The caller frees it. */
char *crucible_route_to_text (const CrucibleRoute *self);

static inline CruciblePoint
crucible_route_cell (const CrucibleRoute *self, guint step)
{
  return (CruciblePoint){ self->steps[step].x, self->steps[step].y };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CrucibleRoute, crucible_route_unref)
