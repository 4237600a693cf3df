/* The shortest way to sort a level, or a proof that there is none. */
#pragma once

#include "core/base/budget.h"
#include "core/water/solver/solution.h"

/* Solves a level with no hidden layers. Fails only when cancelled: when time or memory runs out,
 * it returns the best that it has. A long search offers each better solution to @budget. */
WaterSolution *water_solve (const WaterLevel *level, SolventBudget *budget, GError **error);

/* When a search may stop short of a proof. States are counted alike on every machine, so these,
 * unlike a time limit, give the same answer everywhere. */
typedef struct
{
  gboolean any_solution; /* stop at the first, shortest or not */
  guint64 max_states;    /* roughly; 0 for no limit */
} WaterEffort;

/* As water_solve(), but it offers and reports nothing, so it can be part of a larger job. */
WaterSolution *water_solve_within (const WaterLevel *level,
                                   WaterEffort effort,
                                   SolventBudget *budget,
                                   GError **error);
