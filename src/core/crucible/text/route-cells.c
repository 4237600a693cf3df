/* Programs print a list in many ways: as x,y or as row,column, from 0 or from 1, forwards or
 * backwards, with or without the start, and with any other numbers round each cell. So every way
 * to group the numbers, and every two columns of the groups, are tried in every convention. The one
 * that makes the straightest line between the trip's end points is taken, and the user is told of
 * any but the plain one. */
#include "core/crucible/text/route-cells.h"

#include "core/base/error.h"
#include "core/crucible/text/route-items.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define MOST_COLUMNS 10
/* A list is judged by this many items at its start, and by where it ends. */
#define SAMPLE 400

typedef CrucibleRouteItemsNumber Number;
typedef CrucibleRouteItemsItem Item;

typedef enum
{
  CONVENTION_ROW_FIRST = 1 << 0,
  CONVENTION_BACKWARDS = 1 << 1,
  CONVENTION_FROM_ONE = 1 << 2,
  CONVENTION_UPWARDS = 1 << 3, /* y falls below 0 on the way down */
  CONVENTION_STEPS = 1 << 4,
  N_CONVENTIONS = 1 << 5,
} Convention;

typedef struct
{
  const GArray *numbers;
  const Item *items;
  guint length;
  guint column; /* of each item's first coordinate */
  CruciblePointAxes stated;
  Convention convention;
  double rating;
} List;

static CruciblePointAxes
axes_of (const List *self)
{
  return self->convention & CONVENTION_ROW_FIRST ? CRUCIBLE_POINT_ROW_COLUMN : CRUCIBLE_POINT_X_Y;
}

static const Number *
pair_at (const List *self, guint index)
{
  const Item *item =
      &self->items[self->convention & CONVENTION_BACKWARDS ? self->length - 1 - index : index];

  return &g_array_index (self->numbers, Number, item->first + self->column);
}

/* The cell that the item at @index leads to @from. */
static CruciblePoint
follow (const List *self, guint index, CruciblePoint from)
{
  const Number *pair = pair_at (self, index);
  int origin = self->convention & CONVENTION_FROM_ONE ? 1 : 0,
      row = self->convention & CONVENTION_ROW_FIRST ? 0 : 1;
  CruciblePoint to = { pair[!row].value - origin, pair[row].value - origin };

  if (self->convention & CONVENTION_UPWARDS)
    to.y = -to.y;
  if (self->convention & CONVENTION_STEPS)
    to = (CruciblePoint){ CLAMP (from.x + to.x, -CRUCIBLE_MAX_MOVES, CRUCIBLE_MAX_MOVES),
                          CLAMP (from.y + to.y, -CRUCIBLE_MAX_MOVES, CRUCIBLE_MAX_MOVES) };
  return to;
}

static gboolean
is_in_line (CruciblePoint a, CruciblePoint b)
{
  return a.x == b.x || a.y == b.y;
}

static double
rate (const List *self, const CrucibleTrip *trip)
{
  CruciblePoint first = follow (self, 0, trip->start), at = trip->start;
  guint sample = MIN (self->length, SAMPLE), straight = 0, unit = 0;
  gboolean steps = self->convention & CONVENTION_STEPS, arrives;
  int ends = steps ? 1 : (first.x == at.x) + (first.y == at.y);

  for (guint i = 0; i < (steps ? self->length : sample); i++)
    {
      CruciblePoint to = follow (self, i, at);

      straight += i < sample && is_in_line (at, to) && (i == 0 || !crucible_point_equal (at, to));
      unit += i < sample && abs (to.x - at.x) + abs (to.y - at.y) <= 1;
      at = to;
    }
  arrives = crucible_point_equal (steps ? at : follow (self, self->length - 1, at), trip->goal);
  ends += 2 * arrives;

  /* An unusual convention is believed only where it fits at both ends, or is all single steps. */
  if (self->convention >= CONVENTION_FROM_ONE && ends < 3 &&
      !((self->convention & ~CONVENTION_ROW_FIRST) == CONVENTION_STEPS && unit == sample &&
        sample > 2))
    return 0;
  return 1 + ends + (6.0 * straight + 0.5 * unit) / sample;
}

/* The order that the names of the numbers, or a heading, give. */
static CruciblePointAxes
stated_axes (const List *self, char first_axis)
{
  const Number *pair = pair_at (self, self->length / 2);

  if (pair[0].axis != 0)
    first_axis = pair[0].axis;
  return first_axis == 0     ? CRUCIBLE_POINT_ANY_AXES
         : first_axis == 'x' ? CRUCIBLE_POINT_X_Y
                             : CRUCIBLE_POINT_ROW_COLUMN;
}

static gboolean
has_pair (const List *self, const Item *item)
{
  const Number *pair = &g_array_index (self->numbers, Number, item->first);

  return item->count >= self->column + 2 && pair[self->column].fits && pair[self->column + 1].fits;
}

/* Drops a heading or a total, which has other numbers than the rest. FALSE where there is no list.
 */
static gboolean
trim (List *self, gboolean has_headings)
{
  guint usual = self->items[self->length / 2].count;

  if (has_headings && self->length > 2 && !has_pair (self, self->items) &&
      self->items->count != usual)
    self->items++, self->length--;
  if (has_headings && self->length > 2 && !has_pair (self, &self->items[self->length - 1]) &&
      self->items[self->length - 1].count != usual)
    self->length--;
  for (guint i = 0; i < self->length; i++)
    if (!has_pair (self, &self->items[i]))
      return FALSE;
  return TRUE;
}

/* Of two that fit alike, the one with more items has left less of the text unread. */
static void
consider (List list, const CrucibleTrip *trip, CruciblePointAxes axes, List *best)
{
  for (list.convention = 0; list.convention < N_CONVENTIONS; list.convention++)
    {
      if ((axes != CRUCIBLE_POINT_ANY_AXES && axes != axes_of (&list)) ||
          ((list.convention & CONVENTION_STEPS) &&
           (list.convention & (CONVENTION_FROM_ONE | CONVENTION_BACKWARDS))))
        continue;
      list.rating = rate (&list, trip);
      if (list.rating > 0)
        list.rating += 0.001 * MIN (list.length, SAMPLE) + 0.25 * (list.stated == axes_of (&list));
      if (list.rating > best->rating)
        *best = list;
    }
}

static List
find_list (const CrucibleRouteItems *items, const CrucibleTrip *trip, CruciblePointAxes axes)
{
  List best = { 0 };

  for (int grouping = 0; grouping < CRUCIBLE_ROUTE_ITEMS_GROUPINGS; grouping++)
    for (guint column = 0; column < MOST_COLUMNS && items->groups[grouping]->len > 0; column++)
      {
        const GArray *group = items->groups[grouping];
        List list = { items->numbers, (const Item *) group->data, group->len, column };

        /* One item that holds many numbers is the list itself. */
        if ((group->len == 1 && items->numbers->len > 2) ||
            !trim (&list, grouping <= CRUCIBLE_ROUTE_ITEMS_BY_LINES))
          continue;
        list.stated = stated_axes (&list, items->first_axis);
        consider (list, trip, axes, &best);
      }
  return best;
}

static void
note_convention (const List *self, CrucibleMoves *moves, CruciblePoint start)
{
  if (self->convention & CONVENTION_STEPS)
    crucible_moves_note (moves, _ ("Each pair was taken as a step, not as a cell."));
  if (self->convention & CONVENTION_BACKWARDS)
    crucible_moves_note (moves, _ ("The list was read from its end."));
  if (self->convention & CONVENTION_FROM_ONE)
    crucible_moves_note (moves, _ ("The cells were taken to count from 1."));
  if (self->convention & CONVENTION_UPWARDS)
    crucible_moves_note (moves, _ ("Down was taken to be negative."));
  if (!(self->convention & CONVENTION_STEPS) &&
      !crucible_point_equal (follow (self, 0, start), start))
    crucible_moves_note (moves, _ ("The start cell was added to the list."));
}

static CrucibleMoves *
join (const List *self, const char *text, CruciblePoint start, GError **error)
{
  g_autoptr (CrucibleMoves) moves = crucible_moves_new (start);

  moves->style =
      (CruciblePointStyle){ axes_of (self), self->convention & CONVENTION_FROM_ONE ? 1 : 0 };
  note_convention (self, moves, start);
  for (guint i = 0; i < self->length; i++)
    {
      CruciblePoint from = moves->end, to = follow (self, i, from);
      CrucibleDirection direction = to.x > from.x   ? CRUCIBLE_RIGHT
                                    : to.x < from.x ? CRUCIBLE_LEFT
                                    : to.y > from.y ? CRUCIBLE_DOWN
                                                    : CRUCIBLE_UP;

      if (!is_in_line (from, to))
        {
          to = crucible_point_restyle (to, moves->style);
          from = crucible_point_restyle (from, moves->style);
          solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, text,
                                text + pair_at (self, i)->offset,
                                i == 0 ? _ ("The route begins at %d,%d, but the start is at %d,%d")
                                       : _ ("No straight line leads to %d,%d from %d,%d"),
                                to.x, to.y, from.x, from.y);
          return NULL;
        }
      if (!crucible_moves_append (moves, direction, abs (to.x - from.x) + abs (to.y - from.y),
                                  error))
        return NULL;
    }
  return g_steal_pointer (&moves);
}

static gboolean
fail_to_pair (const char *text, const GArray *numbers, GError **error)
{
  const Number *number = (const Number *) numbers->data, *last = number + numbers->len - 1;

  while (number < last && number->fits)
    number++;
  return solvent_error_set_at (
      error, SOLVENT_ERROR_BAD_INPUT, text, text + number->offset, "%s",
      number->fits ? _ ("A cell is two whole numbers, x and y, but this one stands alone")
                   : _ ("No cell has this number for a coordinate"));
}

gboolean
crucible_route_cells_read (const char *text,
                           const CrucibleTrip *trip,
                           CruciblePointAxes axes,
                           GPtrArray *candidates,
                           GError **error)
{
  g_autoptr (CrucibleRouteItems) items = crucible_route_items_new (text, error);
  CrucibleMoves *moves;
  List list, mirror;

  if (items == NULL)
    return FALSE;
  list = mirror = find_list (items, trip, axes);
  if (items->numbers->len == 0)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("There is no route in this text"));
  if (list.items == NULL)
    return fail_to_pair (text, items->numbers, error);
  moves = join (&list, text, trip->start, error);
  if (moves == NULL)
    return FALSE;
  g_ptr_array_add (candidates, moves);

  /* On a square map, a list of rows and columns is also a list of x and y, for another route. */
  mirror.convention ^= CONVENTION_ROW_FIRST;
  if (rate (&mirror, trip) == rate (&list, trip) &&
      (moves = join (&mirror, text, trip->start, NULL)) != NULL)
    {
      moves->is_aside = axes != CRUCIBLE_POINT_ANY_AXES || list.stated != CRUCIBLE_POINT_ANY_AXES;
      g_ptr_array_add (candidates, moves);
    }
  return TRUE;
}
