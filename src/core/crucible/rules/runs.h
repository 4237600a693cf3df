/* The limits on a straight run, and those of the puzzle's two parts. */
#pragma once

#include <glib.h>

/* How many cells the crucible moves in a straight line before it turns or stops. */
typedef struct
{
  int min;
  int max;
} CrucibleRuns;

#define CRUCIBLE_PARTS 2

static inline gboolean
crucible_runs_equal (CrucibleRuns a, CrucibleRuns b)
{
  return a.min == b.min && a.max == b.max;
}

/* @part is 1 or 2. */
static inline CrucibleRuns
crucible_runs_for_part (int part)
{
  return part == 1 ? (CrucibleRuns){ 1, 3 } : (CrucibleRuns){ 4, 10 };
}

/* The part that has these limits, or 0. */
int crucible_runs_part (CrucibleRuns runs);
