/* From an order of digs to real moves. Private to the solver. */
#pragma once

#include "core/water/solver/digger.h"

/* The WaterMoves of a solution that digs in that @order, were there no obstacles or whole pours.
 * Each @variation may place the liquid differently, and so split fewer or more pours. */
GArray *
water_pours_from_digs (const WaterLevel *level, const WaterDigOrder *order, guint variation);
