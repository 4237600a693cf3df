/* What to do next in a level that has, or had, hidden layers. */
#pragma once

#include "core/water/solver/solve.h"

typedef struct
{
  /* REVEAL: the moves uncover a hidden layer; there are none where one is waiting to be entered.
   * SOLVED: all is known or forced, and the moves sort the level.
   * UNSOLVABLE: proved, from the start too, whatever the hidden layers are. */
  WaterSolution *solution;
  /* From the position, it is proved that nothing more can be uncovered or, once all is known, that
   * the level cannot be won. The solution then begins at the start. */
  gboolean restart;
  /* The moves to undo before the solution begins. Only undos.h sets it, and never with @restart. */
  guint take_back;
  /* For REVEAL, the layer to ask about once the moves are made. */
  guint bottle;
  guint layer;
} WaterPlan;

/* @position was played from @start, which hides the same layers (see hidden.h) or more; it may be
 * @start itself. Forced layers are deduced first, as by water_hidden_deduce(), which the caller
 * should apply too before it replays the moves. Short of running out of budget, the same levels
 * always give the same plan. Once all is known, each better solution from the position is offered
 * to @budget, as by water_solve(). Fails only when cancelled. */
WaterPlan *water_plan (const WaterLevel *start,
                       const WaterLevel *position,
                       SolventBudget *budget,
                       GError **error);
void water_plan_free (WaterPlan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterPlan, water_plan_free)
