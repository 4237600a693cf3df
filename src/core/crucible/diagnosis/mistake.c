#include "core/crucible/diagnosis/mistake.h"

#include "core/base/limits.h"

#include <glib/gi18n.h>

#define EAST (1U << CRUCIBLE_RIGHT)
#define SOUTH (1U << CRUCIBLE_DOWN)

/* What a wrong A* estimate charges for each cell still to go; -1 stands for the square of the
 * distance. search-mistakes.c relies on their falling order. */
static const int estimates[] = { -1, 10, 9, 6, 5, 4, 3, 2 };

/* In the order of CrucibleMistake. */
static const struct
{
  SolventMistake mistake;
  CrucibleLapse lapse;
  CrucibleRuns shift; /* added to the limits, which are then kept within what a run can be */
} mistakes[CRUCIBLE_MISTAKES] = {
  { { "counts-start", N_ ("Counting the start cell"), 1 } },
  { { "counts-cell-left", N_ ("Counting the cell left instead of the cell entered"), 1 } },
  { { "omits-goal", N_ ("Not counting the goal cell"), 1 } },

  { { "sets-off-east", N_ ("Setting off only east, to the right"), 1 },
    CRUCIBLE_LAPSE_SETS_OFF_RIGHT },
  { { "sets-off-south", N_ ("Setting off only south, downwards"), 1 },
    CRUCIBLE_LAPSE_SETS_OFF_DOWN },
  { { "start-in-run", N_ ("Counting the start cell towards the length of the first run"), 2 },
    CRUCIBLE_LAPSE_START_IN_RUN },
  { { "no-minimum-at-goal", N_ ("Not requiring the minimum run at the goal"), 1 },
    CRUCIBLE_LAPSE_SHORT_LAST_RUN },
  { { "reversal", N_ ("Letting the crucible reverse"), 1 + CRUCIBLE_DIRECTIONS },
    CRUCIBLE_LAPSE_REVERSES },
  { { "right-and-down", N_ ("Moving only right and down"), 1 }, CRUCIBLE_LAPSE_RIGHT_AND_DOWN },
  { { "other-part", N_ ("Using the limits of the other part"), 1 } },
  { { "min-run-low", N_ ("A minimum run that is one too short"), 2 }, .shift = { -1, 0 } },
  { { "min-run-high", N_ ("A minimum run that is one too long"), 3 }, .shift = { 1, 0 } },
  { { "max-run-low", N_ ("A maximum run that is one too short"), 1 }, .shift = { 0, -1 } },
  { { "max-run-high", N_ ("A maximum run that is one too long"), 1 }, .shift = { 0, 1 } },
  { { "both-runs-low", N_ ("Both run limits one too short"), 1 }, .shift = { -1, -1 } },
  { { "both-runs-high", N_ ("Both run limits one too long"), 2 }, .shift = { 1, 1 } },
  { { "no-minimum", N_ ("No minimum run at all"), 2 }, .shift = { -CRUCIBLE_MAX_RUN, 0 } },
  { { "no-maximum", N_ ("No maximum run at all"), 1 }, .shift = { 0, CRUCIBLE_MAX_RUN } },

  { { "seen-by-cell", N_ ("Keying the visited set by the cell alone"), 12, TRUE } },
  { { "seen-without-run", N_ ("Keying the visited set without the length of the run"), 4, TRUE } },
  { { "seen-without-direction", N_ ("Keying the visited set without the direction"), 6, TRUE } },
  { { "closed-when-queued",
      N_ ("Marking a state as visited when it is queued, not when it is taken"), 2, TRUE } },
  { { "stops-when-queued", N_ ("Stopping when the goal is queued, not when it is taken"), 1,
      TRUE } },
  { { "estimate-too-high", N_ ("An A* estimate that can be above the real loss"),
      3 * G_N_ELEMENTS (estimates), TRUE } },
  { { "plain-queue", N_ ("Taking states in the order queued, not the cheapest first"), 4, TRUE } },
  { { "dearest-first", N_ ("A heap that gives the greatest loss first, not the least"), 4, TRUE } },
  { { "skips-cells", N_ ("Not counting all the cells that a run passes over"), 2 } },
  { { "character-codes", N_ ("Taking a digit’s character code for its value"), 1 } },
  { { "edge-shut", N_ ("A bounds check that shuts out the first row or column"), 2 } },
  { { "indices-wrap", N_ ("Indices that wrap round at the edge of the map"), 3 } },
  { { "width-and-height", N_ ("Swapping width and height, or taking the map to be square"), 3 } },
  { { "row-lost", N_ ("Losing the first or last row in reading the map"), 2 } },
  { { "column-lost", N_ ("Losing the last column in reading the map"), 1 } },
};

const SolventMistake *
crucible_mistake_get (guint mistake)
{
  return mistake < CRUCIBLE_MISTAKES ? &mistakes[mistake].mistake : NULL;
}

int
crucible_mistake_surplus (CrucibleMistake mistake, const CrucibleMap *map, const CrucibleTrip *trip)
{
  return (mistake != CRUCIBLE_MISTAKE_OMITS_GOAL ? crucible_map_loss (map, trip->start) : 0) -
         (mistake != CRUCIBLE_MISTAKE_COUNTS_START ? crucible_map_loss (map, trip->goal) : 0);
}

CrucibleTrip
crucible_mistake_change_trip (CrucibleMistake mistake, const CrucibleTrip *trip)
{
  CrucibleRuns runs = { MAX (trip->runs.min + mistakes[mistake].shift.min, 1),
                        MIN (trip->runs.max + mistakes[mistake].shift.max, CRUCIBLE_MAX_RUN) };

  if (mistake == CRUCIBLE_MISTAKE_OTHER_PART)
    runs = crucible_runs_for_part (crucible_runs_part (trip->runs) == 1 ? 2 : 1);
  return (CrucibleTrip){ trip->start, trip->goal, runs, mistakes[mistake].lapse };
}

/* The minimum is tested twice, at a turn and at the goal, so either test alone may be wrong. */
static void
apply_limits (CrucibleMistake mistake, guint style, CrucibleFaultySolver *solver)
{
  CrucibleRuns runs =
      crucible_mistake_change_trip (mistake, &(CrucibleTrip){ .runs = solver->runs }).runs;

  if (mistake == CRUCIBLE_MISTAKE_BOTH_RUNS_HIGH && style == 1)
    {
      solver->first_run = 1; /* only a turn sets the count too low */
      style = 0;
    }
  if (style != 1 && runs.min != solver->runs.min)
    solver->least_last_run = runs.min;
  if (style != 2)
    solver->runs = (CrucibleRuns){ runs.min, MIN (runs.max, MAX (solver->width, solver->height)) };
}

static void
apply_rule (CrucibleMistake mistake, guint style, CrucibleFaultySolver *solver)
{
  switch (mistakes[mistake].lapse)
    {
    case CRUCIBLE_LAPSE_SETS_OFF_RIGHT:
      solver->sets_off &= EAST;
      break;
    case CRUCIBLE_LAPSE_SETS_OFF_DOWN:
      solver->sets_off &= SOUTH;
      break;
    case CRUCIBLE_LAPSE_START_IN_RUN:
      solver->first_run = 1;
      solver->turns_at_start = style == 1;
      break;
    case CRUCIBLE_LAPSE_SHORT_LAST_RUN:
      solver->least_last_run = 1;
      break;
    case CRUCIBLE_LAPSE_REVERSES:
      solver->reverses = style == 0 ? ~0U : 1U << (style - 1);
      break;
    case CRUCIBLE_LAPSE_RIGHT_AND_DOWN:
      solver->heads = EAST | SOUTH;
      break;
    case CRUCIBLE_LAPSE_NONE:
    default:
      apply_limits (mistake, style, solver);
    }
}

/* Where the key has no direction, the first start state to be taken may shut out the other. */
static void
apply_key (CrucibleFaultySolverForgets forgets, guint style, CrucibleFaultySolver *solver)
{
  solver->forgets |= forgets;
  solver->closes =
      style % 2 ? CRUCIBLE_FAULTY_SOLVER_KEEPS_LEAST : CRUCIBLE_FAULTY_SOLVER_CLOSES_ON_TAKING;
  if (!(forgets & CRUCIBLE_FAULTY_SOLVER_FORGETS_DIRECTION))
    solver->forgets |= style / 2 ? CRUCIBLE_FAULTY_SOLVER_FORGETS_SENSE : 0;
  else if (style / 2 % 3 > 0)
    solver->sets_off &= style / 2 % 3 == 1 ? EAST : SOUTH;
  solver->whole_runs |= style >= 6;
}

/* Has @solver see only part of the map. A start or goal that is cut off moves to the new edge. */
static void
crop (CrucibleFaultySolver *solver, int top, int width, int height)
{
  solver->fails |= width > solver->width || height > solver->height;
  solver->top = top;
  solver->width = width;
  solver->height = height;
  solver->start.y = MAX (solver->start.y, top);
  solver->goal =
      (CruciblePoint){ MIN (solver->goal.x, width - 1), MIN (solver->goal.y, height - 1) };
}

static void
apply_search (CrucibleMistake mistake, guint style, CrucibleFaultySolver *solver)
{
  int width = solver->width, height = solver->height;

  switch (mistake)
    {
    case CRUCIBLE_MISTAKE_SEEN_BY_CELL:
      apply_key (CRUCIBLE_FAULTY_SOLVER_FORGETS_RUN | CRUCIBLE_FAULTY_SOLVER_FORGETS_DIRECTION,
                 style, solver);
      break;
    case CRUCIBLE_MISTAKE_SEEN_WITHOUT_RUN:
      apply_key (CRUCIBLE_FAULTY_SOLVER_FORGETS_RUN, style, solver);
      break;
    case CRUCIBLE_MISTAKE_SEEN_WITHOUT_DIRECTION:
      apply_key (CRUCIBLE_FAULTY_SOLVER_FORGETS_DIRECTION, style, solver);
      break;
    /* The next two do no harm where a move is one step, since every way into a cell then adds the
     * same loss. */
    case CRUCIBLE_MISTAKE_CLOSED_WHEN_QUEUED:
      solver->whole_runs = TRUE;
      solver->closes = CRUCIBLE_FAULTY_SOLVER_CLOSES_ON_QUEUEING;
      solver->forgets |= style ? CRUCIBLE_FAULTY_SOLVER_FORGETS_SENSE : 0;
      break;
    case CRUCIBLE_MISTAKE_STOPS_WHEN_QUEUED:
      solver->whole_runs = solver->stops_on_queueing = TRUE;
      break;
    case CRUCIBLE_MISTAKE_ESTIMATE_TOO_HIGH:
      solver->estimate = estimates[style / 3];
      solver->whole_runs |= style % 3 == 2;
      if (style % 3 == 1)
        solver->closes = CRUCIBLE_FAULTY_SOLVER_KEEPS_LEAST;
      break;
    case CRUCIBLE_MISTAKE_PLAIN_QUEUE:
      solver->ignores_loss = TRUE;
      solver->whole_runs |= style / 2;
      if (style % 2)
        solver->closes = CRUCIBLE_FAULTY_SOLVER_KEEPS_LEAST;
      break;
    case CRUCIBLE_MISTAKE_SKIPS_CELLS:
      solver->whole_runs = TRUE;
      solver->uncounted = (style ? solver->runs.max : solver->runs.min) - 1;
      break;
    case CRUCIBLE_MISTAKE_DEAREST_FIRST:
      solver->dearest_first = TRUE;
      solver->whole_runs |= style / 2;
      if (style % 2)
        solver->closes = CRUCIBLE_FAULTY_SOLVER_CLOSES_ON_QUEUEING;
      break;
    case CRUCIBLE_MISTAKE_CHARACTER_CODES:
      solver->markup = '0';
      break;
    case CRUCIBLE_MISTAKE_EDGE_SHUT:
      solver->fence = (CruciblePoint){ style == 1, style == 0 };
      break;
    case CRUCIBLE_MISTAKE_INDICES_WRAP:
      solver->wraps = CRUCIBLE_FAULTY_SOLVER_WRAPS_NEGATIVE + style;
      break;
    case CRUCIBLE_MISTAKE_WIDTH_AND_HEIGHT:
      crop (solver, solver->top, style == 2 ? width : height, style == 1 ? height : width);
      break;
    case CRUCIBLE_MISTAKE_ROW_LOST:
      crop (solver, (int) style, width, height - 1 + (int) style);
      break;
    case CRUCIBLE_MISTAKE_COLUMN_LOST:
    default:
      crop (solver, solver->top, width - 1, height);
    }
}

void
crucible_mistake_apply (CrucibleMistake mistake,
                        guint style,
                        const CrucibleMap *map,
                        const CrucibleTrip *trip,
                        CrucibleFaultySolver *solver)
{
  if (mistake < CRUCIBLE_MISTAKE_FIRST_OF_RULES)
    solver->surplus += crucible_mistake_surplus (mistake, map, trip);
  else if (mistake < CRUCIBLE_MISTAKE_FIRST_OF_SEARCH)
    apply_rule (mistake, style, solver);
  else
    apply_search (mistake, style, solver);
}
