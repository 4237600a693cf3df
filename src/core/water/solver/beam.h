/* The quick search, which proves nothing. Private to the solver. */
#pragma once

#include "water/solver/store.h"

#define WATER_BEAM_CAUTIONS 3

typedef struct
{
  GArray *moves;    /* the WaterMoves of a solution, for the caller to unref; or NULL */
  guint64 states;   /* looked at */
  gboolean stopped; /* out of budget */
} WaterBeamResult;

/* Looks for a solution of fewer than @ceiling moves, keeping @width states after each number of
 * moves. @caution is how much it will waste to keep room for pouring; 0 is the most direct. */
WaterBeamResult water_beam_search (
    const WaterSpace *space, guint width, guint caution, guint ceiling, SolventBudget *budget);
