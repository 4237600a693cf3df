/* Ways out of a position that cannot be won: more bottles, or taking moves back.
 *
 * All fail only when cancelled. */
#pragma once

#include "core/water/planner/plan.h"

typedef struct
{
  /* SOLVED: @count bottles do. UNSOLVABLE: no number within WATER_MAX_BOTTLES does.
   * LIMIT: not known. */
  WaterStatus status;
  guint count;     /* 0 where the level needs none */
  gboolean fewest; /* proved: one fewer would not do */
  gboolean small;  /* whatever the status, one bottle of one layer is known to do */
} WaterExtraBottles;

/* How many bottles water_level_add_bottles() must add to make @level solvable. It has no hidden
 * layers. */
gboolean water_rescue_count_bottles (const WaterLevel *level,
                                     WaterExtraBottles *extra,
                                     SolventBudget *budget,
                                     GError **error);

/* water_plan() and, where that proves a level with no hidden layers unsolvable, a few seconds of
 * water_rescue_count_bottles() on @position. The verdict is offered to @budget before the count
 * starts, and is returned even if the count is cancelled. Otherwise @extra has the status LIMIT. */
WaterPlan *water_rescue_plan (const WaterLevel *start,
                              const WaterLevel *position,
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
 * the number of moves to keep. They have no hidden layers. */
gboolean water_rescue_find_last_winnable (const WaterLevel *positions,
                                          guint n_positions,
                                          WaterLastWinnable *winnable,
                                          SolventBudget *budget,
                                          GError **error);
