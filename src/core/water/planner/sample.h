/* Guesses at the hidden layers. Private to the planner. */
#pragma once

#include "core/base/random.h"
#include "core/water/planner/hidden.h"
#include "core/water/solver/solve.h"

/* Draws a filling under which every colour fills whole bottles; FALSE where it finds none. */
gboolean water_sample_draw (const WaterLevel *level, SolventRandom *random, WaterFilling *filling);

/* A series of fillings, and the work that has gone into it. */
typedef struct
{
  const WaterLevel *start;
  SolventBudget *budget;
  guint n_draws; /* tries at each filling, for one under which the start can be won */
  SolventRandom random;
  guint64 states;
} WaterSampler;

/* Games deal levels that can be won, so this prefers fillings under which the start can. FALSE
 * where it finds no filling, or the series has had its share of work. */
gboolean water_sample_draw_winnable (WaterSampler *sampler, WaterFilling *filling);
/* A short search for any solution to @level under @filling. NULL when cancelled. */
WaterSolution *
water_sample_solve (WaterSampler *sampler, const WaterLevel *level, const WaterFilling *filling);
