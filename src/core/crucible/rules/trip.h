/* What is asked of a map: from where, to where, and under which rules. */
#pragma once

#include "core/crucible/rules/map.h"
#include "core/crucible/rules/runs.h"

/* Ways to get the rules wrong, so that a wrong answer can be reproduced. */
typedef enum
{
  CRUCIBLE_LAPSE_NONE,
  CRUCIBLE_LAPSE_SETS_OFF_RIGHT,
  CRUCIBLE_LAPSE_SETS_OFF_DOWN,
  CRUCIBLE_LAPSE_START_IN_RUN, /* the start cell counts towards the first run's length */
  CRUCIBLE_LAPSE_SHORT_LAST_RUN,
  CRUCIBLE_LAPSE_REVERSES,
  CRUCIBLE_LAPSE_RIGHT_AND_DOWN,
} CrucibleLapse;

typedef struct
{
  CruciblePoint start;
  CruciblePoint goal;
  CrucibleRuns runs;
  CrucibleLapse lapse;
} CrucibleTrip;

/* From the top left of @map to its bottom right. */
CrucibleTrip crucible_trip_across (const CrucibleMap *map, CrucibleRuns runs);
gboolean crucible_trip_equal (const CrucibleTrip *a, const CrucibleTrip *b);
/* The limits and the end points, in words. The caller frees it. */
char *crucible_trip_spell_out (const CrucibleTrip *self);
/* "Part 1", or else the limits and any unusual end points. The caller frees it. */
char *crucible_trip_describe (const CrucibleTrip *self, const CrucibleMap *map);

/* The lengths that the first run may have; its max is 0 where it may not go in @direction. */
CrucibleRuns crucible_trip_first_runs (const CrucibleTrip *self, CrucibleDirection direction);
/* Whether a run in direction @next may follow one in direction @last. */
gboolean
crucible_trip_may_turn (const CrucibleTrip *self, CrucibleDirection last, CrucibleDirection next);
