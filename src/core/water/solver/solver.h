/* The shortest way to sort a level, or a proof that there is none. */
#pragma once

#include "base/budget.h"
#include "water/level.h"

typedef enum
{
  WATER_STATUS_SOLVED,
  WATER_STATUS_UNSOLVABLE, /* proved */
  WATER_STATUS_REVEAL,     /* layers are hidden: the moves uncover the next one */
  WATER_STATUS_LIMIT,      /* the budget ran out before any answer */
} WaterStatus;

typedef struct
{
  WaterStatus status;
  gboolean shortest; /* proved */
  guint lower_bound; /* no solution has fewer moves */
  guint64 states;
  guint n_moves;
  WaterMove moves[];
} WaterSolution;

/* Solves a level with no hidden layers. Fails only when cancelled: when time or memory runs out,
 * it returns the best that it has. A long search offers each better solution to @budget. */
WaterSolution *water_solve (const WaterLevel *level, SolventBudget *budget, GError **error);

void water_solution_free (WaterSolution *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterSolution, water_solution_free)
