/* The puzzle's own pictures put each arrow on the cell that a step enters; many programs put it on
 * the cell that it leaves. And where a route crosses itself, only one of the two arrows shows. So
 * this searches for a walk that uses every arrow, and may pass straight over one that lies across
 * it. */
#include "core/crucible/text/route-arrows.h"

/* What is on a cell: an arrow's direction, which gains USED while the walk includes it, or this. */
#define NO_ARROW CRUCIBLE_ROUTE_ARROWS_NONE
#define USED 8
/* A step of the walk is a direction, plus this where it passes over an arrow without using it. */
#define CROSSING 4
#define TRIES_PER_ARROW 200

typedef struct
{
  const CrucibleMap *map;
  const CrucibleTrip *trip;
  guint8 *marks;
  guint arrows;
  CruciblePoint farthest; /* where the walk that used most arrows ended */
  guint most_used;
} Drawing;

static guint8 *
mark_at (const Drawing *self, CruciblePoint cell)
{
  return &self->marks[cell.y * self->map->width + cell.x];
}

/* The cell whose arrow stands for a step from @cell. */
static CruciblePoint
marked_cell (CruciblePoint cell, int step, gboolean entering)
{
  return crucible_point_move (cell, step & ~CROSSING, entering ? 1 : 0);
}

/* @last is the step before, or -1. */
static gboolean
may_step (const Drawing *self, CruciblePoint cell, int step, int last, gboolean entering)
{
  CruciblePoint marked = marked_cell (cell, step, entering);
  gboolean straight = last >= 0 && (last & ~CROSSING) == (step & ~CROSSING);
  int mark;

  if (!crucible_map_contains (self->map, marked) || (entering && last >= CROSSING && !straight))
    return FALSE;

  mark = *mark_at (self, marked);
  if (step < CROSSING)
    return mark == step;
  if (mark == NO_ARROW)
    return entering && crucible_point_equal (marked, self->trip->start);
  return (mark & 1) != (step & 1) && (entering || straight);
}

/* Depth first, with the steps so far as the stack. Returns NULL where no walk uses every arrow,
 * and sets @arrives to whether it ends on the goal. */
static GByteArray *
walk (Drawing *self, gboolean entering, gboolean *arrives)
{
  g_autoptr (GByteArray) steps = g_byte_array_new ();
  CruciblePoint cell = self->trip->start;
  /* An arrow on the start, which no step enters, only shows the way out. */
  guint wanted = self->arrows - (entering && *mark_at (self, cell) != NO_ARROW), used = 0;
  guint8 step = 0;

  for (gint64 tries = (gint64) TRIES_PER_ARROW * self->arrows; used < wanted && tries > 0; tries--)
    {
      int last = steps->len > 0 ? steps->data[steps->len - 1] : -1;

      if (step == CROSSING + CRUCIBLE_DIRECTIONS)
        {
          if (last < 0)
            break;
          g_byte_array_set_size (steps, steps->len - 1);
          cell = crucible_point_move (cell, last & ~CROSSING, -1);
          if (last < CROSSING)
            *mark_at (self, marked_cell (cell, last, entering)) &= ~USED, used--;
          step = last + 1;
        }
      else if (may_step (self, cell, step, last, entering))
        {
          if (step < CROSSING)
            *mark_at (self, marked_cell (cell, step, entering)) |= USED, used++;
          g_byte_array_append (steps, &step, 1);
          cell = crucible_point_move (cell, step & ~CROSSING, 1);
          step = 0;
          if (used > self->most_used)
            self->most_used = used, self->farthest = cell;
        }
      else
        step++;
    }

  for (int i = 0; i < self->map->width * self->map->height; i++)
    self->marks[i] &= ~USED;
  for (guint i = 0; i < steps->len; i++)
    steps->data[i] &= ~CROSSING;
  *arrives = used == wanted && crucible_point_equal (cell, self->trip->goal);
  return used == wanted ? g_steal_pointer (&steps) : NULL;
}

GByteArray *
crucible_route_arrows_follow (guint8 *arrows,
                              const CrucibleMap *map,
                              const CrucibleTrip *trip,
                              CruciblePoint *farthest)
{
  Drawing self = { map, trip, arrows, .farthest = trip->start };
  g_autoptr (GByteArray) entering = NULL, leaving = NULL;
  gboolean entering_arrives, leaving_arrives;

  for (int i = 0; i < map->width * map->height; i++)
    self.arrows += arrows[i] != NO_ARROW;
  entering = walk (&self, TRUE, &entering_arrives);
  leaving = walk (&self, FALSE, &leaving_arrives);
  *farthest = self.farthest;
  return leaving != NULL && !entering_arrives ? g_steal_pointer (&leaving)
                                              : g_steal_pointer (&entering);
}
