#include "core/water/solver/solution.h"

WaterSolution *
water_solution_new (WaterStatus status, const WaterMove *moves, guint n_moves)
{
  WaterSolution *self = g_malloc0 (sizeof *self + n_moves * sizeof (WaterMove));

  self->status = status;
  self->n_moves = n_moves;
  for (guint i = 0; i < n_moves; i++)
    self->moves[i] = moves[i];
  return self;
}

WaterSolution *
water_solution_copy (const WaterSolution *self)
{
  return g_memdup2 (self, sizeof *self + self->n_moves * sizeof (WaterMove));
}

void
water_solution_free (WaterSolution *self)
{
  g_free (self);
}
