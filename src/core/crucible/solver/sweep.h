/* Finds least losses by sweeping whole rows of the map with vector instructions. */
#pragma once

#include "core/crucible/solver/sheet.h"

/* The fastest kernel that this processor can run. */
CrucibleSheetFunc *crucible_sweep_best_kernel (void);

/* As crucible_search(), and many times as fast on ordinary maps. Returns NULL without an error
 * where it gives up: on long runs, on some lapses, and once it has done as much work as that search
 * would. */
CrucibleCosts *crucible_sweep (CrucibleMap *map,
                               const CrucibleTrip *trip,
                               gboolean everywhere,
                               CrucibleSheetFunc *kernel,
                               SolventBudget *budget,
                               GError **error);
