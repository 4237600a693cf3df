/* Finds the likeliest readings of a board. The look of each vessel proposes, and the counts choose.
 */
#pragma once

#include "core/base/budget.h"
#include "core/water/screenshot/reading.h"

/* In log odds: a reading that costs less than this much more than the best is its rival. */
#define SHOT_READINGS_RIVAL 2.5f

typedef struct
{
  const SolventPixels *pixels;
  const ShotBoard *board;
  ShotMeasures measures;
  ShotChoices choices[SHOT_BOARD_MAX_VESSELS];
  GArray *found; /* the best ShotReading, then its rivals; may be empty */
} ShotReadings;

/* Borrows @pixels and @board. It stops early once @budget is spent. */
ShotReadings *
shot_readings_new (const SolventPixels *pixels, const ShotBoard *board, SolventBudget *budget);
void shot_readings_free (ShotReadings *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShotReadings, shot_readings_free)
