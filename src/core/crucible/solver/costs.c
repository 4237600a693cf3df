#include "core/crucible/solver/costs.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

/* Where no order was kept, the way back through an area of zeros is searched for, among at most
 * this many corners. */
#define LARGEST_FREE_AREA 256

static gsize
array_size (const CrucibleCosts *self)
{
  return sizeof (guint32) * self->lanes * self->map->height * self->stride;
}

/* The costs and the scratch are one block. glibc gives freed memory back to the system once there
 * is twice as much as its largest block, so with two each search would wait for fresh pages. */
static gboolean
allocate (CrucibleCosts *self, GError **error)
{
  gsize bytes = array_size (self) + self->scratch_bytes;

  if (!solvent_budget_reserve (self->budget, bytes, error))
    return FALSE;
  self->least = g_try_malloc (bytes); /* solvent_budget_alloc() would spend time on zeros */
  if (self->least == NULL)
    {
      solvent_budget_release (self->budget, bytes);
      return solvent_error_set (error, SOLVENT_ERROR_OUT_OF_BUDGET,
                                _ ("The search ran out of memory"));
    }
  self->scratch = (char *) self->least + array_size (self);
  return TRUE;
}

static void
set_off (CrucibleCosts *self, CrucibleDirection direction)
{
  CrucibleRuns runs = crucible_trip_first_runs (&self->trip, direction);
  int longest = MIN (runs.max, crucible_map_room (self->map, self->trip.start, direction));
  guint32 loss = 0;

  for (int length = 1; length <= longest; length++)
    {
      CruciblePoint cell = crucible_point_move (self->trip.start, direction, length);

      loss += crucible_map_loss (self->map, cell);
      if (length >= runs.min)
        self->least[crucible_costs_index (self, cell, direction)] = loss;
    }
}

CrucibleCosts *
crucible_costs_new (CrucibleMap *map,
                    const CrucibleTrip *trip,
                    int stride,
                    gsize scratch_bytes,
                    SolventBudget *budget,
                    GError **error)
{
  g_autoptr (CrucibleCosts) self = g_atomic_rc_box_new0 (CrucibleCosts);

  self->map = crucible_map_ref (map);
  self->trip = *trip;
  self->lanes = trip->lapse == CRUCIBLE_LAPSE_REVERSES ? CRUCIBLE_DIRECTIONS : 2;
  self->stride = stride;
  self->budget = solvent_budget_ref (budget);
  self->scratch_bytes = scratch_bytes;
  if (!allocate (self, error))
    return NULL;

  memset (self->least, 0xff, array_size (self));
  for (int direction = 0; direction < CRUCIBLE_DIRECTIONS; direction++)
    set_off (self, direction);
  return g_steal_pointer (&self);
}

CrucibleCosts *
crucible_costs_ref (CrucibleCosts *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
costs_clear (gpointer data)
{
  CrucibleCosts *self = data;

  solvent_budget_free (self->budget, self->least, array_size (self) + self->scratch_bytes);
  solvent_budget_free (self->budget, self->order, array_size (self));
  solvent_budget_unref (self->budget);
  crucible_map_unref (self->map);
}

void
crucible_costs_unref (CrucibleCosts *self)
{
  g_atomic_rc_box_release_full (self, costs_clear);
}

gboolean
crucible_costs_keep_order (CrucibleCosts *self, GError **error)
{
  self->order = solvent_budget_alloc (self->budget, array_size (self), error);
  return self->order != NULL;
}

guint32
crucible_costs_at (const CrucibleCosts *self, CruciblePoint cell)
{
  guint32 least = crucible_point_equal (cell, self->trip.start) ? 0 : CRUCIBLE_UNREACHED;

  for (int lane = 0; lane < self->lanes; lane++)
    least = MIN (least, self->least[crucible_costs_index (self, cell, lane)]);
  return least;
}

guint32
crucible_costs_highest (const CrucibleCosts *self)
{
  guint32 highest = 0;

  for (int y = 0; y < self->map->height; y++)
    for (int x = 0; x < self->map->width; x++)
      {
        guint32 cost = crucible_costs_at (self, (CruciblePoint){ x, y });

        if (cost != CRUCIBLE_UNREACHED)
          highest = MAX (highest, cost);
      }
  return highest;
}

/* The end of a run, on the way back from the goal. */
typedef struct
{
  CruciblePoint cell;
  int lane; /* ANY_LANE at the goal, and SET_OFF at the start */
  guint32 cost;
  guint32 order;
} Corner;

/* The corners seen since the last run that lost any heat, as indices into the costs. */
typedef struct
{
  gsize corners[LARGEST_FREE_AREA];
  int count;
} FreeArea;

static gboolean
is_unseen (const FreeArea *area, gsize index)
{
  for (int i = 0; i < area->count; i++)
    if (area->corners[i] == index)
      return FALSE;
  return TRUE;
}

enum
{
  ANY_LANE = -1,
  SET_OFF = -2,
};

typedef struct
{
  Corner from;
  CrucibleDirection direction;
  int length;
  guint32 total; /* the loss at its end */
} Run;

/* Makes @best the run of @length cells in @direction that ends at @end and loses @loss, if there is
 * a corner for it to start from, and that is cheaper. */
G_ALWAYS_INLINE static inline void
consider_run (const CrucibleCosts *self,
              const Corner *end,
              const FreeArea *area,
              CrucibleDirection direction,
              int length,
              guint32 loss,
              Run *best)
{
  const CrucibleTrip *trip = &self->trip;
  gboolean any_length = end->lane == ANY_LANE && trip->lapse == CRUCIBLE_LAPSE_SHORT_LAST_RUN;
  CruciblePoint cell = crucible_point_move (end->cell, direction, -length);

  if (crucible_point_equal (cell, trip->start) && loss < best->total)
    {
      CrucibleRuns first = crucible_trip_first_runs (trip, direction);

      if ((any_length || length >= first.min) && length <= first.max)
        *best = (Run){ { cell, SET_OFF }, direction, length, loss };
    }
  if (length < trip->runs.min && !any_length)
    return;

  for (int lane = 0; lane < self->lanes; lane++)
    {
      gsize index = crucible_costs_index (self, cell, lane);
      guint32 cost = self->least[index], order;
      gboolean earlier;

      if (lane == (int) (direction & (self->lanes - 1)) || (guint64) cost + loss >= best->total)
        continue;
      order = self->order != NULL ? self->order[index] : 0;
      earlier = self->order != NULL ? order > 0 && order < end->order
                                    : loss > 0 || (area != NULL && is_unseen (area, index));
      if (earlier && crucible_trip_may_turn (trip, lane, direction))
        *best = (Run){ { cell, lane, cost, order }, direction, length, cost + loss };
    }
}

/* The cheapest run to @end. Trying short runs first, and stopping at one that costs what @end
 * does, keeps the time to the length of the route however long a run may be. Without an order,
 * a run that loses nothing counts only given an @area, and from a corner that is new to it. */
static Run
find_run (const CrucibleCosts *self, const Corner *end, const FreeArea *area)
{
  /* Short of the goal, nothing dearer than @end itself is of use. */
  Run best = { .total = end->lane == ANY_LANE ? CRUCIBLE_UNREACHED : end->cost + 1 };
  guint32 losses[CRUCIBLE_DIRECTIONS] = { 0 };

  for (int length = 1; length <= self->trip.runs.max && best.total > end->cost; length++)
    {
#pragma GCC unroll 4 /* a constant direction leaves little of the arithmetic on cells */
      for (int direction = 0; direction < CRUCIBLE_DIRECTIONS; direction++)
        {
          if ((end->lane != ANY_LANE && (direction & (self->lanes - 1)) != end->lane) ||
              length >
                  crucible_map_room (self->map, end->cell, crucible_direction_reverse (direction)))
            continue;
          losses[direction] +=
              crucible_map_loss (self->map, crucible_point_move (end->cell, direction, 1 - length));
          consider_run (self, end, area, direction, length, losses[direction], &best);
        }
    }
  return best;
}

/* Extends @runs, which go backwards from the goal, to the start. Among runs that lose nothing it
 * searches depth first, since they can lead round in a circle. */
static gboolean
trace_to_start (const CrucibleCosts *self, GArray *runs)
{
  FreeArea area = { .count = 0 };
  guint kept = runs->len; /* those before this are not taken back */

  for (;;)
    {
      Corner corner = g_array_index (runs, Run, runs->len - 1).from;
      Run run;

      if (corner.lane == SET_OFF)
        return TRUE;
      run = find_run (self, &corner, NULL);
      if (run.total == corner.cost)
        {
          kept = g_array_append_val (runs, run)->len;
          area.count = 0;
          continue;
        }

      if (area.count == LARGEST_FREE_AREA)
        return FALSE;
      area.corners[area.count++] = crucible_costs_index (self, corner.cell, corner.lane);
      run = find_run (self, &corner, &area);
      if (run.total == corner.cost)
        g_array_append_val (runs, run);
      else if (runs->len > kept)
        g_array_set_size (runs, runs->len - 1);
      else
        return FALSE;
    }
}

gboolean
crucible_costs_trace (const CrucibleCosts *self, CrucibleRoute **route)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  g_autoptr (GByteArray) directions = g_byte_array_new ();

  *route = NULL;
  if (!crucible_point_equal (self->trip.start, self->trip.goal))
    {
      Corner goal = { self->trip.goal, ANY_LANE, .cost = 0, .order = G_MAXUINT32 };
      Run last = find_run (self, &goal, &(FreeArea){ .count = 0 });

      if (last.total == CRUCIBLE_UNREACHED)
        return TRUE;
      if (!trace_to_start (self, g_array_append_val (runs, last)))
        return FALSE;
    }

  for (guint i = runs->len; i > 0; i--)
    {
      const Run *run = &g_array_index (runs, Run, i - 1);

      g_byte_array_set_size (directions, directions->len + run->length);
      memset (directions->data + directions->len - run->length, run->direction, run->length);
    }
  *route = crucible_route_new (self->map, self->trip.start, directions);
  return TRUE;
}
