#include "core/crucible/solver/solve.h"

#include "core/crucible/solver/search.h"
#include "core/crucible/solver/sweep.h"

/* Returns FALSE on an error. Leaves @costs NULL where the sweeps gave up. */
static gboolean
try_sweeps (CrucibleMap *map,
            const CrucibleTrip *trip,
            gboolean everywhere,
            SolventBudget *budget,
            CrucibleCosts **costs,
            GError **error)
{
  GError *cause = NULL;

  *costs = crucible_sweep (map, trip, everywhere, crucible_sweep_best_kernel (), budget, &cause);
  if (cause != NULL)
    g_propagate_error (error, cause);
  return cause == NULL;
}

gboolean
crucible_solve (CrucibleMap *map,
                const CrucibleTrip *trip,
                SolventBudget *budget,
                CrucibleRoute **route,
                GError **error)
{
  g_autoptr (CrucibleCosts) costs = NULL;

  *route = NULL;
  if (!try_sweeps (map, trip, FALSE, budget, &costs, error))
    return FALSE;
  if (costs != NULL && crucible_costs_trace (costs, route))
    return TRUE;

  g_clear_pointer (&costs, crucible_costs_unref);
  costs = crucible_search (map, trip, FALSE, budget, error);
  if (costs == NULL)
    return FALSE;
  if (!crucible_costs_trace (costs, route))
    g_assert_not_reached (); /* this search keeps an order wherever one could be needed */
  return TRUE;
}

CrucibleCosts *
crucible_solve_everywhere (CrucibleMap *map,
                           const CrucibleTrip *trip,
                           SolventBudget *budget,
                           GError **error)
{
  CrucibleCosts *costs;

  if (!try_sweeps (map, trip, TRUE, budget, &costs, error))
    return NULL;
  return costs != NULL ? costs : crucible_search (map, trip, TRUE, budget, error);
}
