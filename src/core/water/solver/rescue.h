/* Ways out of a position that cannot be won: more bottles, or taking moves back.
 *
 * Both take levels with no hidden layers, and fail only when cancelled. */
#pragma once

#include "core/water/solver/solver.h"

typedef struct
{
  /* SOLVED: @count bottles do. UNSOLVABLE: no number within WATER_MAX_BOTTLES does.
   * LIMIT: not known. */
  WaterStatus status;
  guint count;     /* 0 where the level needs none */
  gboolean fewest; /* proved: one fewer would not do */
} WaterExtraBottles;

/* How many bottles water_level_add_bottles() must add to make @level solvable. */
gboolean water_find_extra_bottles (const WaterLevel *level,
                                   WaterExtraBottles *extra,
                                   SolventBudget *budget,
                                   GError **error);

typedef struct
{
  /* Of the last position. SOLVED: it can be won. UNSOLVABLE: proved lost. LIMIT: not known. */
  WaterStatus status;
  int index;     /* the latest position known to be winnable, or -1 */
  gboolean last; /* proved: every position after @index is lost */
} WaterLastWinnable;

/* @positions are those of a played line: the start, then one after each move. So @index is also
 * the number of moves to keep. */
gboolean water_find_last_winnable (const WaterLevel *positions,
                                   guint n_positions,
                                   WaterLastWinnable *winnable,
                                   SolventBudget *budget,
                                   GError **error);
