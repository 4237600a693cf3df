#include "core/crucible/text/route-drawing.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/crucible/text/route-arrows.h"
#include "core/crucible/text/route-grid.h"
#include "core/crucible/text/route-marks.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define MOST_DRAWINGS 4
/* No route covers more of a map than this, or this share of a large one. */
#define MOST_MARKS(cells) MAX (200, (cells) / 4)

typedef struct
{
  const char *text;
  const CrucibleMap *map;
  const CrucibleTrip *trip;
  const CrucibleRouteGrid *grid;
  CrucibleRouteGridCell *cells;
  int count;
  int digits; /* cells that hold one */
} Drawing;

static int
index_of (const Drawing *self, CruciblePoint cell)
{
  return cell.y * self->map->width + cell.x;
}

static int
loss_at (const Drawing *self, int index)
{
  return self->map->rows[index / self->map->width][index % self->map->width];
}

static gboolean
has_arrows (const Drawing *self)
{
  for (int i = 0; i < self->count; i++)
    if (self->cells[i].arrow >= 0)
      return TRUE;
  return FALSE;
}

/* The first cell with another digit than the map's, or -1. Zeros, and a grid of zeros and ones, are
 * marks, and so get a look of their own. Digits that are few count steps. */
static int
compare_digits (Drawing *self)
{
  int start = index_of (self, self->trip->start), goal = index_of (self, self->trip->goal);
  int highest = 0, mismatch = -1;

  for (int i = self->count - 1; i >= 0; i--)
    {
      int digit = self->cells[i].digit;

      self->digits += digit >= 0;
      highest = MAX (highest, digit);
      if (digit > 0 && digit != loss_at (self, i) && i != start && i != goal)
        mismatch = i;
    }
  for (int i = 0; i < self->count; i++)
    if (self->cells[i].digit == 0 && (loss_at (self, i) != 0 || (highest == 1 && mismatch >= 0)))
      self->cells[i].look = ~self->cells[i].look;
  return highest > 1 && 2 * self->digits > self->count ? mismatch : -1;
}

/* The commonest look but @other. */
static int
find_ground (const Drawing *self, int other)
{
  g_autofree guint *counts = g_new0 (guint, G_MAXUINT16 + 1);
  int ground = -1;

  for (int i = 0; i < self->count; i++)
    {
      int look = self->cells[i].look;

      if (look != other && ++counts[look] > (ground >= 0 ? counts[ground] : 0))
        ground = look;
    }
  return ground;
}

static gboolean
could_be_ground (const Drawing *self, int look)
{
  for (int i = 0; i < self->count; i++)
    if (self->cells[i].look == look)
      return self->cells[i].digit >= 0 ||
             strchr (". _-", self->text[self->cells[i].offset]) != NULL;
  return FALSE;
}

/* Dots may be the route or the ground. The route is all that is not the commonest look; or, where
 * the ground is shaded, what looks like the goal; or, on a small map, most of the cells. */
static GByteArray *
follow_marks (const Drawing *self, guint8 *marks, CruciblePoint *farthest)
{
  int commonest = find_ground (self, -1), second = find_ground (self, commonest);
  int goal = self->cells[index_of (self, self->trip->goal)].look;
  const gboolean plausible[] = { second >= 0, goal != commonest, could_be_ground (self, second) };
  GByteArray *steps = NULL;

  for (gsize guess = 0; guess < G_N_ELEMENTS (plausible) && steps == NULL; guess++)
    {
      CruciblePoint end;
      int count = 0;

      for (int i = 0; i < self->count; i++)
        count += marks[i] = guess == 1 ? self->cells[i].look == goal
                                       : self->cells[i].look != (guess == 0 ? commonest : second);
      if (plausible[guess] && count <= MOST_MARKS (self->count))
        steps = crucible_route_marks_follow (marks, self->map, self->trip,
                                             guess == 0 ? farthest : &end);
    }
  return steps;
}

static GByteArray *
follow (const Drawing *self, GError **error)
{
  g_autofree guint8 *marks = g_malloc (self->count);
  CruciblePoint farthest = self->trip->start, elsewhere;
  gboolean arrows = has_arrows (self);
  GByteArray *steps = NULL;

  for (int i = 0; i < self->count; i++)
    marks[i] = self->cells[i].arrow >= 0 ? self->cells[i].arrow : CRUCIBLE_ROUTE_ARROWS_NONE;
  if (arrows)
    steps = crucible_route_arrows_follow (marks, self->map, self->trip, &farthest);
  /* Arrows may point back along the route, or be drawn on only part of it. */
  if (steps == NULL)
    steps = follow_marks (self, marks, arrows ? &elsewhere : &farthest);
  if (steps == NULL)
    solvent_error_set (
        error, SOLVENT_ERROR_BAD_INPUT,
        arrows ? _ ("The arrows do not make one line from the start: it breaks off at %d,%d")
               : _ ("The marks do not make one line from the start to the goal: it breaks off at "
                    "%d,%d"),
        farthest.x, farthest.y);
  return steps;
}

static void
read_drawing (Drawing *self, GPtrArray *candidates, GError **error)
{
  int mismatch = compare_digits (self);
  g_autoptr (GByteArray) steps = NULL;
  g_autofree char *found = NULL;
  CrucibleMoves *moves;

  /* A table may hold any numbers, but then it takes more to tell it from a list. */
  if (self->grid->is_table && (mismatch >= 0 || 2 * self->digits <= self->count) &&
      !has_arrows (self) && !self->grid->is_coloured)
    return;
  if (!self->grid->is_table && mismatch >= 0)
    {
      found = g_strdup_printf ("%d", self->cells[mismatch].digit);
      solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, self->text,
                            self->text + self->cells[mismatch].offset,
                            _ ("The drawing has “%s” where the map has %d. Is it of another map?"),
                            found, loss_at (self, mismatch));
      return;
    }

  steps = follow (self, error);
  if (steps == NULL)
    return;
  moves = crucible_moves_new (self->trip->start);
  for (guint i = 0; i < steps->len; i++)
    crucible_moves_append (moves, steps->data[i], 1, NULL);
  g_ptr_array_add (candidates, moves);
}

/* The first of three lines in a row that are alike in length and look like a map's, or NULL. */
static const char *
find_wrong_size (const char *text)
{
  SolventLine line = { 0 }, first = { 0 };
  int alike = 0;

  while (alike < 3 && solvent_text_next_line (text, &line))
    {
      glong length = g_utf8_strlen (line.start, line.end - line.start), plain = 0;

      for (const char *p = line.start; p < line.end; p++)
        plain += strchr (" ,([", *p) != NULL ? -length : g_ascii_isdigit (*p) || *p == '.';
      if (length < 5 || 3 * plain < length)
        alike = 0;
      else if (alike > 0 &&
               labs (length - g_utf8_strlen (first.start, first.end - first.start)) <= 1)
        alike++;
      else
        first = line, alike = 1;
    }
  return alike == 3 ? first.start : NULL;
}

void
crucible_route_drawing_read (const char *text,
                             const CrucibleMap *map,
                             const CrucibleTrip *trip,
                             GPtrArray *candidates,
                             GError **error)
{
  g_autoptr (CrucibleRouteGrid) grid = crucible_route_grid_new (text, map);
  Drawing self = { text, map, trip, grid, .count = map->width * map->height };
  guint drawings = grid->has_ground ? grid->cells->len / self.count : 0;
  const char *wrong_size = drawings == 0 ? find_wrong_size (text) : NULL;
  g_autoptr (GError) problem = NULL;

  /* The last come first, since a program may print the bare map before them. */
  for (guint i = 1; i <= MIN (drawings, MOST_DRAWINGS); i++)
    {
      self.cells =
          &g_array_index (grid->cells, CrucibleRouteGridCell, (gsize) (drawings - i) * self.count);
      self.digits = 0;
      read_drawing (&self, candidates, problem == NULL ? &problem : NULL);
    }
  if (wrong_size != NULL)
    solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, text, wrong_size,
                          _ ("The drawing is not the size of the map, which is %d by %d"),
                          map->width, map->height);
  else if (candidates->len == 0 && problem != NULL)
    g_propagate_error (error, g_steal_pointer (&problem));
}
