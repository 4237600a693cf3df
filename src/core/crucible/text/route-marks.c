/* Where a route touches itself, the marks allow several ways on. So this is a search, depth first,
 * which turns back as soon as it has cut a mark off. Walks over the same cells lose the same, so
 * the first legal one will do. */
#include "core/crucible/text/route-marks.h"

#define TRIES_PER_MARK 200

typedef struct
{
  const CrucibleMap *map;
  const CrucibleTrip *trip;
  const guint8 *marks;
  guint count;
  gboolean keeps_limits, may_cross;

  guint8 *visits;
  GByteArray *steps;
  guint used, most_used;
  CruciblePoint at, farthest;
} Walker;

static guint8 *
visits_at (const Walker *self, CruciblePoint cell)
{
  return &self->visits[cell.y * self->map->width + cell.x];
}

static gboolean
is_marked (const Walker *self, CruciblePoint cell)
{
  return crucible_map_contains (self->map, cell) &&
         (self->marks[cell.y * self->map->width + cell.x] ||
          crucible_point_equal (cell, self->trip->start) ||
          crucible_point_equal (cell, self->trip->goal));
}

/* Only a cell with marks on all sides can be crossed. */
static gboolean
is_open (const Walker *self, CruciblePoint cell)
{
  gboolean crossing = self->may_cross;

  if (!is_marked (self, cell))
    return FALSE;
  for (int direction = 0; crossing && direction < CRUCIBLE_DIRECTIONS; direction++)
    crossing = is_marked (self, crucible_point_move (cell, direction, 1));
  return *visits_at (self, cell) <= crossing;
}

/* Whether going on to @next leaves a neighbour that no walk could both enter and leave. */
static gboolean
cuts_off (const Walker *self, CruciblePoint next)
{
  for (int side = 0; side < CRUCIBLE_DIRECTIONS; side++)
    {
      CruciblePoint cell = crucible_point_move (self->at, side, 1);
      int doors = crucible_point_equal (cell, self->trip->goal);

      if (!is_marked (self, cell) || *visits_at (self, cell) > 0 ||
          crucible_point_equal (cell, next))
        continue;
      for (int direction = 0; direction < CRUCIBLE_DIRECTIONS; direction++)
        doors += is_open (self, crucible_point_move (cell, direction, 1));
      if (doors < 2)
        return TRUE;
    }
  return FALSE;
}

static int
measure_run (const GByteArray *steps, int most)
{
  int run = 0;

  while (run < most && run < (int) steps->len &&
         steps->data[steps->len - 1 - run] == steps->data[steps->len - 1])
    run++;
  return run;
}

static gboolean
may_step (const Walker *self, CrucibleDirection direction)
{
  CruciblePoint next = crucible_point_move (self->at, direction, 1);
  CrucibleRuns runs = self->trip->runs;

  if (self->steps->len > 0)
    {
      CrucibleDirection last = self->steps->data[self->steps->len - 1];
      int run = measure_run (self->steps, runs.max);

      if (direction == crucible_direction_reverse (last) ||
          (self->keeps_limits && (direction == last ? run == runs.max : run < runs.min)))
        return FALSE;
    }
  return is_open (self, next) && !cuts_off (self, next);
}

static gboolean
has_arrived (const Walker *self)
{
  int least = self->trip->runs.min;

  return self->used == self->count && crucible_point_equal (self->at, self->trip->goal) &&
         (!self->keeps_limits || measure_run (self->steps, least) == least);
}

static gboolean
walk (Walker *self)
{
  guint8 direction = 0;

  memset (self->visits, 0, (gsize) self->map->width * self->map->height);
  g_byte_array_set_size (self->steps, 0);
  self->at = self->trip->start;
  self->used = *visits_at (self, self->at) = 1;
  for (gint64 tries = (gint64) TRIES_PER_MARK * self->count; !has_arrived (self) && tries > 0;
       tries--)
    if (direction == CRUCIBLE_DIRECTIONS)
      {
        if (self->steps->len == 0)
          break;
        self->used -= --*visits_at (self, self->at) == 0;
        direction = self->steps->data[self->steps->len - 1];
        g_byte_array_set_size (self->steps, self->steps->len - 1);
        self->at = crucible_point_move (self->at, direction++, -1);
      }
    else if (may_step (self, direction))
      {
        g_byte_array_append (self->steps, &direction, 1);
        self->at = crucible_point_move (self->at, direction, 1);
        self->used += (*visits_at (self, self->at))++ == 0;
        if (self->used > self->most_used)
          self->most_used = self->used, self->farthest = self->at;
        direction = 0;
      }
    else
      direction++;
  return has_arrived (self);
}

GByteArray *
crucible_route_marks_follow (const guint8 *marks,
                             const CrucibleMap *map,
                             const CrucibleTrip *trip,
                             CruciblePoint *farthest)
{
  g_autofree guint8 *visits = g_malloc_n (map->width, map->height);
  g_autoptr (GByteArray) steps = g_byte_array_new ();
  Walker self = { map, trip, marks, .visits = visits, .steps = steps, .farthest = trip->start };

  for (CruciblePoint cell = { 0, 0 }; cell.y < map->height; cell.y++)
    for (cell.x = 0; cell.x < map->width; cell.x++)
      self.count += is_marked (&self, cell);
  for (self.keeps_limits = TRUE; self.keeps_limits >= FALSE; self.keeps_limits--)
    for (self.may_cross = FALSE; self.may_cross <= TRUE; self.may_cross++)
      if (walk (&self))
        return g_steal_pointer (&steps);
  *farthest = self.farthest;
  return NULL;
}
