/* What is asked of a map: from where, to where, and under which rules. */
#pragma once

#include "core/crucible/map.h"

/* Clockwise, so the low bit is the axis, and the other bit turns a direction round. */
typedef enum
{
  CRUCIBLE_RIGHT,
  CRUCIBLE_DOWN,
  CRUCIBLE_LEFT,
  CRUCIBLE_UP,
} CrucibleDirection;

#define CRUCIBLE_DIRECTIONS 4
#define CRUCIBLE_DIRECTION_LETTERS "RDLU"

/* How many cells the crucible moves in a straight line before it turns or stops. */
typedef struct
{
  int min;
  int max;
} CrucibleRuns;

#define CRUCIBLE_PARTS 2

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

static inline gboolean
crucible_runs_equal (CrucibleRuns a, CrucibleRuns b)
{
  return a.min == b.min && a.max == b.max;
}

/* @part is 1 or 2. */
static inline CrucibleRuns
crucible_part_runs (int part)
{
  return part == 1 ? (CrucibleRuns){ 1, 3 } : (CrucibleRuns){ 4, 10 };
}

/* The part that has these limits, or 0. */
int crucible_runs_part (CrucibleRuns runs);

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

/* Translated: "Right". */
const char *crucible_direction_name (CrucibleDirection direction);

static inline CrucibleDirection
crucible_direction_reverse (CrucibleDirection direction)
{
  return direction ^ 2;
}

static inline CruciblePoint
crucible_point_move (CruciblePoint from, CrucibleDirection direction, int cells)
{
  int distance = direction < CRUCIBLE_LEFT ? cells : -cells;

  return direction & 1 ? (CruciblePoint){ from.x, from.y + distance }
                       : (CruciblePoint){ from.x + distance, from.y };
}

/* How many cells lie between @from and the edge of @map. */
static inline int
crucible_map_room (const CrucibleMap *map, CruciblePoint from, CrucibleDirection direction)
{
  int position = direction & 1 ? from.y : from.x, side = direction & 1 ? map->height : map->width;

  return direction < CRUCIBLE_LEFT ? side - 1 - position : position;
}
