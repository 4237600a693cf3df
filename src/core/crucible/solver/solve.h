/* The least heat loss: by vector sweeps where they pay, and otherwise by the bucket-queue search.
 * Either is exact. These fail only where @budget is cancelled or runs out. */
#pragma once

#include "core/crucible/solver/costs.h"

/* Sets @route to a best route, which the caller unrefs, or to NULL where there is none. */
gboolean crucible_solve (CrucibleMap *map,
                         const CrucibleTrip *trip,
                         SolventBudget *budget,
                         CrucibleRoute **route,
                         GError **error);

/* The least loss from the start of @trip to every cell. */
CrucibleCosts *crucible_solve_everywhere (CrucibleMap *map,
                                          const CrucibleTrip *trip,
                                          SolventBudget *budget,
                                          GError **error);
