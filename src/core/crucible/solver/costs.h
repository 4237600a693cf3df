/* What both searches fill in: the least loss to end a run on each cell, by the way it came.
 *
 * A whole run is one move, so a state needs no run length. It needs no direction either, only an
 * axis, since the next run must cross it. A lane is that axis: 0 for horizontal, 1 for vertical.
 * Only where the crucible may reverse is there a lane for each direction. */
#pragma once

#include "core/base/budget.h"
#include "core/crucible/rules/route.h"

#define CRUCIBLE_UNREACHED G_MAXUINT32

typedef struct
{
  CrucibleMap *map;
  CrucibleTrip trip;
  int lanes;
  int stride;     /* at least the map's width */
  guint32 *least; /* by lane, then row, then column */
  /* NULL, or when each state was settled, from 1. Where runs can lose nothing, the losses alone do
   * not say which of two states led to the other. */
  guint32 *order;
  gpointer scratch; /* working memory for the search */
  gsize scratch_bytes;
  SolventBudget *budget; /* charged for all three */
} CrucibleCosts;

/* Only the first runs from the start are filled in. Shared by reference once a search is done. */
CrucibleCosts *crucible_costs_new (CrucibleMap *map,
                                   const CrucibleTrip *trip,
                                   int stride,
                                   gsize scratch_bytes,
                                   SolventBudget *budget,
                                   GError **error);
CrucibleCosts *crucible_costs_ref (CrucibleCosts *self);
void crucible_costs_unref (CrucibleCosts *self);

gboolean crucible_costs_keep_order (CrucibleCosts *self, GError **error);

/* The least loss of a route that stops on @cell, or CRUCIBLE_UNREACHED. */
guint32 crucible_costs_at (const CrucibleCosts *self, CruciblePoint cell);
/* The most that crucible_costs_at() gives for any cell that is reached. It reads the whole map. */
guint32 crucible_costs_highest (const CrucibleCosts *self);

/* Sets @route to a best route to the goal, or to NULL where there is none. Fails only where the
 * route needs an order that was not kept. */
gboolean crucible_costs_trace (const CrucibleCosts *self, CrucibleRoute **route);

static inline gsize
crucible_costs_index (const CrucibleCosts *self, CruciblePoint cell, CrucibleDirection arrival)
{
  return ((gsize) (arrival & (self->lanes - 1)) * self->map->height + cell.y) * self->stride +
         cell.x;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CrucibleCosts, crucible_costs_unref)
