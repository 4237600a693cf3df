/* A route as the map with arrows drawn in.
 *
 * The puzzle's own pictures put each arrow on the cell that a step enters; many programs put it on
 * the cell that it leaves. And where a route crosses itself, only one of the two arrows shows. So
 * this searches for a walk that uses every arrow, and may pass straight over one that lies across
 * it. */
#include "core/crucible/formats/route-drawing.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/crucible/formats/moves.h"

#include <glib/gi18n.h>

/* What is on a cell: an arrow's direction, which gains USED while the walk includes it, or this. */
#define NO_ARROW 4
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

static gboolean
is_gap (gunichar c)
{
  return c == ' ' || c == '\t';
}

gboolean
crucible_route_drawing_matches (const char *text, const CrucibleMap *map)
{
  SolventLine line = { 0 };
  int rows = 0, cells = 0, arrows = 0, plain = 0;

  while (solvent_text_next_line (text, &line))
    {
      rows += line.start < line.end;
      for (const char *p = line.start; p < line.end; p = g_utf8_next_char (p))
        {
          cells += !is_gap (*p);
          arrows += crucible_direction_from_arrow (g_utf8_get_char (p)) >= 0;
          plain += g_ascii_isdigit (*p) || *p == '.';
        }
    }

  /* Two other signs may mark the start and the goal. */
  if (arrows == 0 || plain == 0 || cells - arrows - plain > 2 + cells / 50)
    return FALSE;
  /* One of the wrong size is still a drawing, unless it could be runs such as ">2 v10". */
  return (rows == map->height && cells == map->width * map->height) ||
         (rows > 2 && cells > 4 * rows && plain > arrows + rows);
}

static guint8 *
mark_at (const Drawing *self, CruciblePoint cell)
{
  return &self->marks[cell.y * self->map->width + cell.x];
}

static gboolean
read_cell (Drawing *self, const char *text, const char *p, CruciblePoint cell, GError **error)
{
  int direction = crucible_direction_from_arrow (g_utf8_get_char (p));
  int loss = crucible_map_loss (self->map, cell);
  g_autofree char *found = NULL;

  *mark_at (self, cell) = direction >= 0 ? direction : NO_ARROW;
  self->arrows += direction >= 0;
  if (direction >= 0 || *p == '.' || *p == '0' + loss ||
      crucible_point_equal (cell, self->trip->start) ||
      crucible_point_equal (cell, self->trip->goal))
    return TRUE;

  found = solvent_text_excerpt (p, g_utf8_next_char (p));
  return solvent_error_set_at (
      error, SOLVENT_ERROR_BAD_INPUT, text, p,
      _ ("The drawing has “%s” where the map has %d. Is it of another map?"), found, loss);
}

static gboolean
read_marks (Drawing *self, const char *text, GError **error)
{
  SolventLine line = { 0 };
  const char *p = text;
  CruciblePoint cell = { 0, 0 };
  gboolean fits = TRUE;

  while (fits && solvent_text_next_line (text, &line))
    {
      if (line.start == line.end)
        continue;
      for (p = line.start, cell.x = 0; p < line.end && crucible_map_contains (self->map, cell);
           p = g_utf8_next_char (p))
        if (!is_gap (*p))
          {
            if (!read_cell (self, text, p, cell, error))
              return FALSE;
            cell.x++;
          }
      fits = p == line.end && cell.x == self->map->width;
      cell.y++;
    }

  return (fits && cell.y == self->map->height) ||
         solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, text, p,
                               _ ("The drawing is not the size of the map, which is %d by %d"),
                               self->map->width, self->map->height);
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
crucible_route_drawing_read (const char *text,
                             const CrucibleMap *map,
                             const CrucibleTrip *trip,
                             GError **error)
{
  g_autofree guint8 *marks = g_malloc0_n (map->width, map->height);
  Drawing self = { map, trip, marks, .farthest = trip->start };
  g_autoptr (GByteArray) entering = NULL, leaving = NULL;
  gboolean entering_arrives, leaving_arrives;

  if (!read_marks (&self, text, error))
    return NULL;

  entering = walk (&self, TRUE, &entering_arrives);
  leaving = walk (&self, FALSE, &leaving_arrives);
  if (leaving != NULL && !entering_arrives)
    return g_steal_pointer (&leaving);
  if (entering == NULL)
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                       _ ("The arrows do not make one line from the start: it breaks off at %d,%d"),
                       self.farthest.x, self.farthest.y);
  return g_steal_pointer (&entering);
}
