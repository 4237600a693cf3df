/* The classic ways to take the wrong number from a run that is otherwise right. */
#pragma once

#include "core/arcade/diagnosis/run-stats.h"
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

const SolventMistake *arcade_miscount_get_mistake (ArcadeMiscount miscount);

/* Counts from 0. */
static inline guint
arcade_miscount_get_part (ArcadeMiscount miscount)
{
  return miscount >= ARCADE_MISCOUNT_SCORES_SUMMED;
}

/* What it gives in one of its styles, or SOLVENT_TEST_CASE_NO_ANSWER. @stats is of its part. */
gint64 arcade_miscount_get_answer (ArcadeMiscount miscount,
                                   guint style,
                                   const ArcadeRunStats *stats,
                                   const ArcadeAnswers *answers);
