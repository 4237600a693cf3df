/* The classic ways to take the wrong number from a run that is otherwise right. */
#pragma once

#include "core/arcade/solver/answers.h"
#include "core/diagnosis/test-suite.h"

typedef enum
{
  ARCADE_MISCOUNT_BLOCKS_DRAWN,
  ARCADE_MISCOUNT_EVERY_TWO,
  ARCADE_MISCOUNT_WRONG_OUTPUT,
  ARCADE_MISCOUNT_ALL_OUTPUTS,
  ARCADE_MISCOUNT_ALL_TILES,
  ARCADE_MISCOUNT_ALL_BUT_EMPTY,
  ARCADE_MISCOUNT_PADDLE_AND_BALL,
  ARCADE_MISCOUNT_WALLS,
  ARCADE_MISCOUNT_EMPTY_TILES,
  ARCADE_MISCOUNT_JOINED_KEY,
  ARCADE_MISCOUNT_SCORE_FOR_BLOCKS,
  ARCADE_MISCOUNT_AFTER_PLAY,

  /* In part 2. */
  ARCADE_MISCOUNT_SCORES_SUMMED,
  ARCADE_MISCOUNT_BEFORE_LAST_INPUT,
  ARCADE_MISCOUNT_BEFORE_LAST_BLOCK,
  ARCADE_MISCOUNT_LAST_POINTS,
  ARCADE_MISCOUNT_SCORES_COUNTED,
  ARCADE_MISCOUNT_BLOCKS_FOR_SCORE,
  ARCADE_MISCOUNT_NO_COIN,
  ARCADE_MISCOUNTS,
} ArcadeMiscount;

/* All that a mistaken solver might count or read, in one run of a program with the autopilot. */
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
gboolean arcade_miscount_take_stats (ArcadeRunStats *self,
                                     const IntcodeProgram *program,
                                     ArcadeWiring wiring,
                                     gint64 sought,
                                     SolventBudget *budget,
                                     GError **error);

const SolventMistake *arcade_miscount_get_mistake (ArcadeMiscount miscount);

/* Counts from 0. */
static inline guint
arcade_miscount_get_part (ArcadeMiscount miscount)
{
  return miscount >= ARCADE_MISCOUNT_SCORES_SUMMED;
}

/* The answer that @miscount gives in one of its styles, or SOLVENT_TEST_CASE_NO_ANSWER. @stats are
 * those of its part. */
gint64 arcade_miscount_get_answer (ArcadeMiscount miscount,
                                   guint style,
                                   const ArcadeRunStats *stats,
                                   const ArcadeAnswers *answers);
