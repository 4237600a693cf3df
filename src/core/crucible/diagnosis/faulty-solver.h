/* A solver as people write them, with a heap and a visited set, which can be set to make mistakes.
 */
#pragma once

#include "core/crucible/rules/route.h"

/* What the visited set leaves out of a state. */
typedef enum
{
  CRUCIBLE_FAULTY_SOLVER_FORGETS_RUN = 1 << 0,
  CRUCIBLE_FAULTY_SOLVER_FORGETS_SENSE = 1 << 1, /* left is as right, and up as down */
  CRUCIBLE_FAULTY_SOLVER_FORGETS_DIRECTION = 1 << 2,
} CrucibleFaultySolverForgets;

/* When a state is marked as visited. */
typedef enum
{
  CRUCIBLE_FAULTY_SOLVER_CLOSES_ON_TAKING,
  CRUCIBLE_FAULTY_SOLVER_CLOSES_ON_QUEUEING,
  CRUCIBLE_FAULTY_SOLVER_KEEPS_LEAST, /* it queues a state again for any lower loss */
} CrucibleFaultySolverCloses;

/* Where a step off the edge of the map leads. */
typedef enum
{
  CRUCIBLE_FAULTY_SOLVER_WRAPS_NEVER,
  CRUCIBLE_FAULTY_SOLVER_WRAPS_NEGATIVE, /* as Python's indices do */
  CRUCIBLE_FAULTY_SOLVER_WRAPS_AROUND,
  CRUCIBLE_FAULTY_SOLVER_WRAPS_ROWS, /* a flat array, where one row runs on into the next */
} CrucibleFaultySolverWraps;

typedef struct
{
  /* The part of the map that it has read: the rows from @top, up to @width and @height. */
  int top, width, height;
  CruciblePoint start, goal;
  CruciblePoint fence; /* it enters no cell left of this, or above it; 0,0 for none */

  CrucibleRuns runs;
  int least_last_run;
  guint sets_off, heads; /* a bit for each direction that it may take at first, and ever */
  int first_run;         /* what the count of the run starts at */
  gboolean turns_at_start;
  guint reverses; /* a bit for each direction that it may reverse from */
  CrucibleFaultySolverWraps wraps;

  gboolean whole_runs; /* a move is a run, and not a step */
  int uncounted; /* how many cells at the start of a run are not added, unless it ends there */
  int markup;    /* what is added to each cell */
  int surplus;   /* what is added to the answer */

  CrucibleFaultySolverForgets forgets;
  CrucibleFaultySolverCloses closes;
  gboolean stops_on_queueing;
  gboolean ignores_loss; /* the queue is first in, first out */
  gboolean dearest_first;
  int estimate;   /* times the distance to the goal; negative for its square */
  gboolean fails; /* it gives no answer at all */
} CrucibleFaultySolver;

/* One that makes no mistake. */
CrucibleFaultySolver crucible_faulty_solver_new (const CrucibleMap *map, const CrucibleTrip *trip);
/* Whether the trip is small enough to be solved in this plain way many times over. */
gboolean crucible_faulty_solver_can_afford (const CrucibleMap *map, const CrucibleTrip *trip);

/* The answer that it gives, or -1. @ties picks the order among states that rank alike. Unless
 * @route is NULL, it is set to the route behind any answer, as far as that stays on the map. */
gint64 crucible_faulty_solver_solve (const CrucibleFaultySolver *self,
                                     const CrucibleMap *map,
                                     guint ties,
                                     CrucibleRoute **route);
