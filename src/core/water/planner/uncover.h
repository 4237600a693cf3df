/* The lines of play that uncover a hidden layer, or open a covered bottle. Private to the planner.
 */
#pragma once

#include "core/water/solver/solve.h"

/* Adds up to @max_lines of them to @lines, as REVEAL solutions, shortest first, each ending in a
 * different position. Returns whether it looked at every position that can be reached; it stops
 * early after @max_states, or when the budget runs out. */
gboolean water_uncover_find (const WaterLevel *level,
                             guint max_lines,
                             guint max_states,
                             GPtrArray *lines,
                             SolventBudget *budget);

/* The moves of @solution up to the first that uncovers a layer of @level; NULL where none does. */
WaterSolution *water_uncover_cut (const WaterLevel *level, const WaterSolution *solution);
