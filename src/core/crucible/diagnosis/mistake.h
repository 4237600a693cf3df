/* The mistakes that solvers of this puzzle make, for Explain My Answer and Test My Solver. */
#pragma once

#include "core/crucible/diagnosis/faulty-solver.h"
#include "core/diagnosis/test-suite.h"

typedef enum
{
  /* In the adding up, which leaves the route as it is. */
  CRUCIBLE_MISTAKE_COUNTS_START,
  CRUCIBLE_MISTAKE_COUNTS_CELL_LEFT,
  CRUCIBLE_MISTAKE_OMITS_GOAL,

  /* In the rules, so that the answer is the right one for another trip. */
  CRUCIBLE_MISTAKE_SETS_OFF_EAST,
  CRUCIBLE_MISTAKE_SETS_OFF_SOUTH,
  CRUCIBLE_MISTAKE_START_IN_RUN,
  CRUCIBLE_MISTAKE_NO_MINIMUM_AT_GOAL,
  CRUCIBLE_MISTAKE_REVERSAL,
  CRUCIBLE_MISTAKE_RIGHT_AND_DOWN,
  CRUCIBLE_MISTAKE_OTHER_PART,
  CRUCIBLE_MISTAKE_MIN_RUN_LOW,
  CRUCIBLE_MISTAKE_MIN_RUN_HIGH,
  CRUCIBLE_MISTAKE_MAX_RUN_LOW,
  CRUCIBLE_MISTAKE_MAX_RUN_HIGH,
  CRUCIBLE_MISTAKE_BOTH_RUNS_LOW,
  CRUCIBLE_MISTAKE_BOTH_RUNS_HIGH,
  CRUCIBLE_MISTAKE_NO_MINIMUM,
  CRUCIBLE_MISTAKE_NO_MAXIMUM,

  /* In the search or in reading the map, which only a faulty solver can reproduce. */
  CRUCIBLE_MISTAKE_SEEN_BY_CELL,
  CRUCIBLE_MISTAKE_SEEN_WITHOUT_RUN,
  CRUCIBLE_MISTAKE_SEEN_WITHOUT_DIRECTION,
  CRUCIBLE_MISTAKE_CLOSED_WHEN_QUEUED,
  CRUCIBLE_MISTAKE_STOPS_WHEN_QUEUED,
  CRUCIBLE_MISTAKE_ESTIMATE_TOO_HIGH,
  CRUCIBLE_MISTAKE_PLAIN_QUEUE,
  CRUCIBLE_MISTAKE_DEAREST_FIRST,
  CRUCIBLE_MISTAKE_SKIPS_CELLS,
  CRUCIBLE_MISTAKE_CHARACTER_CODES,
  CRUCIBLE_MISTAKE_EDGE_SHUT,
  CRUCIBLE_MISTAKE_INDICES_WRAP,
  CRUCIBLE_MISTAKE_WIDTH_AND_HEIGHT,
  CRUCIBLE_MISTAKE_ROW_LOST,
  CRUCIBLE_MISTAKE_COLUMN_LOST,
  CRUCIBLE_MISTAKES,
} CrucibleMistake;

#define CRUCIBLE_MISTAKE_FIRST_OF_RULES CRUCIBLE_MISTAKE_SETS_OFF_EAST
#define CRUCIBLE_MISTAKE_FIRST_OF_SEARCH CRUCIBLE_MISTAKE_SEEN_BY_CELL

/* NULL past the last. */
const SolventMistake *crucible_mistake_get (guint mistake);

/* What a mistake in the adding up adds. */
int crucible_mistake_surplus (CrucibleMistake mistake,
                              const CrucibleMap *map,
                              const CrucibleTrip *trip);
/* The trip that a mistake in the rules makes of @trip. Its minimum run may be above its maximum. */
CrucibleTrip crucible_mistake_change_trip (CrucibleMistake mistake, const CrucibleTrip *trip);
/* Has @solver, which was made for @trip on @map, make any mistake in one of its styles. */
void crucible_mistake_apply (CrucibleMistake mistake,
                             guint style,
                             const CrucibleMap *map,
                             const CrucibleTrip *trip,
                             CrucibleFaultySolver *solver);
