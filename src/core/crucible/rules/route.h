/* A walk over a map, legal or not. Shared by reference, and never changed. */
#pragma once

#include "core/crucible/rules/trip.h"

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
  CruciblePointStyle style; /* in which its cells are named; set it before sharing the route */
  CrucibleStep steps[];     /* steps[0] stands at the start, and steps[moves] at the end */
} CrucibleRoute;

/* Follows @directions, a CrucibleDirection a byte, for as long as they stay on @map. */
CrucibleRoute *
crucible_route_new (const CrucibleMap *map, CruciblePoint start, const GByteArray *directions);
CrucibleRoute *crucible_route_ref (CrucibleRoute *self);
void crucible_route_unref (CrucibleRoute *self);

/* "RRDD". The caller frees it. */
char *crucible_route_to_text (const CrucibleRoute *self);

/* "Part 1: 102", where @self is the answer to @trip and may be NULL. The caller frees it. */
char *crucible_route_describe (const CrucibleRoute *self,
                               const CrucibleTrip *trip,
                               const CrucibleMap *map);
/* A row of the table below, as a sentence. The caller frees it. */
char *crucible_route_describe_step (const CrucibleRoute *self, guint step);

/* The table of a route's steps, as the app and the command line both show it. */
typedef enum
{
  CRUCIBLE_COLUMN_STEP,
  CRUCIBLE_COLUMN_DIRECTION,
  CRUCIBLE_COLUMN_CELL,
  CRUCIBLE_COLUMN_LOSS,
  CRUCIBLE_COLUMN_TOTAL,
  CRUCIBLE_COLUMN_RUN,
  CRUCIBLE_COLUMNS,
} CrucibleColumn;

/* Both are translated. @step counts from 1. The caller frees the cell's text. */
const char *crucible_route_column_title (CrucibleColumn column);
char *crucible_route_tabulate (const CrucibleRoute *self, guint step, CrucibleColumn column);

static inline CruciblePoint
crucible_route_cell (const CrucibleRoute *self, guint step)
{
  return (CruciblePoint){ self->steps[step].x, self->steps[step].y };
}

/* That cell, as it is written. */
static inline CruciblePoint
crucible_route_name_cell (const CrucibleRoute *self, guint step)
{
  return crucible_point_restyle (crucible_route_cell (self, step), self->style);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CrucibleRoute, crucible_route_unref)
