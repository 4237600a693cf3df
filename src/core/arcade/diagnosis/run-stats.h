/* All that a mistaken solver might count or read, in one run of a program with the autopilot. */
#pragma once

#include "core/arcade/rules/game.h"
#include "core/base/budget.h"

typedef struct
{
  gint64 twos[3];      /* outputs that are 2, by their place in the triple */
  gint64 blocks_drawn; /* whether or not they stay */

  /* Only without the coin. */
  gint64 left[ARCADE_BALL + 1]; /* the cells that were drawn, by the tile that they end with */
  gint64 blocks_by_joined_key;  /* where "1" "11" and "11" "1" are one cell */

  gint64 scores; /* how many were shown */
  gint64 score_sum;
  gint64 last_points; /* by which the score last rose */
  gint64 score_at_last_input;
  gint64 score_when_cleared; /* at the output that erased the last block */

  /* Where the score first showed the number that was sought. */
  gboolean seen;
  guint64 seen_frame;
  guint seen_blocks;
} ArcadeRunStats;

/* Fails as arcade_solve() does. */
gboolean arcade_run_stats_take (ArcadeRunStats *self,
                                const IntcodeProgram *program,
                                ArcadeWiring wiring,
                                gint64 sought,
                                SolventBudget *budget,
                                GError **error);
