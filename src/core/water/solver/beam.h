/* The quick search, which proves nothing. Private to the solver. */
#pragma once

#include "core/base/budget.h"
#include "core/water/rules/level.h"

#define WATER_BEAM_CAUTIONS 3

typedef struct
{
  GArray *moves;    /* the WaterMoves of a solution, for the caller to unref; or NULL */
  guint64 states;   /* looked at */
  gboolean stopped; /* out of budget */
} WaterBeamResult;

/* Looks for a solution of fewer than @ceiling moves, keeping @width states at each stage. @caution,
 * below WATER_BEAM_CAUTIONS, is how much it will waste to keep room for pouring. */
WaterBeamResult water_beam_search (
    const WaterLevel *level, guint width, guint caution, guint ceiling, SolventBudget *budget);
