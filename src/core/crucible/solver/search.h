/* Finds least losses by Dijkstra's algorithm, where the vector sweeps give up. */
#pragma once

#include "core/crucible/solver/costs.h"

/* The bucket-queue search, which takes any trip on any map in time proportional to the cells.
 * Unless @everywhere, the costs are final only up to the goal's. */
CrucibleCosts *crucible_search (CrucibleMap *map,
                                const CrucibleTrip *trip,
                                gboolean everywhere,
                                SolventBudget *budget,
                                GError **error);
