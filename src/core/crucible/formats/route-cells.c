/* A route as a list of cells: every cell, or only the corners.
 *
 * Programs print these in many ways: as x,y or as row,column, from 0 or from 1, forwards or
 * backwards, with or without the start. The reading that best fits the trip's end points is taken,
 * and the user is told of any but the plain one. */
#include "core/crucible/formats/route-cells.h"

#include "core/base/error.h"
#include "core/crucible/formats/moves.h"
#include "core/crucible/route.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define LARGEST_COORDINATE 99999

typedef struct
{
  CruciblePoint numbers; /* in the order written */
  guint offset;          /* into the text */
} Pair;

typedef enum
{
  READ_ROW_FIRST = 1 << 0,
  READ_BACKWARDS = 1 << 1,
  READ_FROM_ONE = 1 << 2,
  READINGS = 1 << 3,
} Reading;

static gboolean
fail_unpaired (const char *text, const Pair *pair, GError **error)
{
  return solvent_error_set_at (
      error, SOLVENT_ERROR_BAD_INPUT, text, text + pair->offset,
      _ ("A cell is two whole numbers, x and y, but this one stands alone"));
}

static gboolean
read_pairs (const char *text, GArray *pairs, GError **error)
{
  gboolean bracketed = strpbrk (text, "([{") != NULL, half = FALSE;
  Pair pair = { 0 };

  for (const char *p = text; *p != '\0';)
    {
      const char *start = p;
      char *end;
      gint64 number;

      if (!g_ascii_isdigit (p[*p == '-']))
        {
          if (half && (strchr ("()[]{}>", *p) != NULL || (*p == '\n' && !bracketed)))
            return fail_unpaired (text, &pair, error);
          p++;
          continue;
        }

      number = g_ascii_strtoll (start, &end, 10);
      p = end;
      if (number < -LARGEST_COORDINATE || number > LARGEST_COORDINATE ||
          (*p == '.' && g_ascii_isdigit (p[1])))
        return solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, text, start,
                                     _ ("No cell has this number for a coordinate"));
      if (half)
        {
          pair.numbers.y = (int) number;
          g_array_append_val (pairs, pair);
        }
      else
        pair = (Pair){ { (int) number }, start - text };
      half = !half;
    }
  return !half || fail_unpaired (text, &pair, error);
}

/* What the first word that names an axis says: 0 or READ_ROW_FIRST; -1 where there is none. */
static int
stated_order (const char *text)
{
  g_autofree char *head = g_ascii_strdown (text, (gssize) strnlen (text, 200));
  g_auto (GStrv) words = g_strsplit (g_strcanon (head, "abcdefghijklmnopqrstuvwxyz", ' '), " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      if (g_strv_contains ((const char *[]){ "x", "c", "col", "column", NULL }, *word))
        return 0;
      if (g_strv_contains ((const char *[]){ "y", "r", "row", NULL }, *word))
        return READ_ROW_FIRST;
    }
  return -1;
}

static const Pair *
pair_at (const GArray *pairs, guint index, Reading reading)
{
  return &g_array_index (pairs, Pair, reading & READ_BACKWARDS ? pairs->len - 1 - index : index);
}

static CruciblePoint
cell_at (const GArray *pairs, guint index, Reading reading)
{
  CruciblePoint numbers = pair_at (pairs, index, reading)->numbers;
  int origin = reading & READ_FROM_ONE ? 1 : 0;

  return reading & READ_ROW_FIRST ? (CruciblePoint){ numbers.y - origin, numbers.x - origin }
                                  : (CruciblePoint){ numbers.x - origin, numbers.y - origin };
}

static int
rate (const GArray *pairs, Reading reading, const CrucibleTrip *trip)
{
  CruciblePoint first = cell_at (pairs, 0, reading);
  int rating = (first.x == trip->start.x) + (first.y == trip->start.y) +
               2 * crucible_point_equal (cell_at (pairs, pairs->len - 1, reading), trip->goal);

  /* Counting from 1 is believed only where it fits at both ends. */
  return reading & READ_FROM_ONE && rating < 3 ? 0 : rating;
}

static GByteArray *
join (const char *text, const GArray *pairs, Reading reading, CruciblePoint from, GError **error)
{
  g_autoptr (GByteArray) moves = g_byte_array_new ();

  for (guint i = 0; i < pairs->len; i++)
    {
      CruciblePoint to = cell_at (pairs, i, reading);
      CrucibleDirection direction = to.x > from.x   ? CRUCIBLE_RIGHT
                                    : to.x < from.x ? CRUCIBLE_LEFT
                                    : to.y > from.y ? CRUCIBLE_DOWN
                                                    : CRUCIBLE_UP;

      if (to.x != from.x && to.y != from.y)
        {
          solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, text,
                                text + pair_at (pairs, i, reading)->offset,
                                i == 0 ? _ ("The route begins at %d,%d, but the start is at %d,%d")
                                       : _ ("No straight line leads to %d,%d from %d,%d"),
                                to.x, to.y, from.x, from.y);
          return NULL;
        }
      if (!crucible_moves_append (moves, direction, abs (to.x - from.x) + abs (to.y - from.y),
                                  error))
        return NULL;
      from = to;
    }
  return g_steal_pointer (&moves);
}

/* On a square map, a list of rows and columns is also a list of x and y, for another route. */
static void
note_other_order (const CrucibleMap *map, CruciblePoint start, GByteArray *other, GPtrArray *notes)
{
  g_autoptr (CrucibleRoute) route = other != NULL ? crucible_route_new (map, start, other) : NULL;

  if (route != NULL && route->moves == other->len && route->moves > 0)
    g_ptr_array_add (notes, g_strdup_printf (_ ("The cells were read as x,y. As row,column they "
                                                "lose %u; to check that, write “row,column” "
                                                "before them."),
                                             route->heat_loss));
}

GByteArray *
crucible_route_cells_read (const char *text,
                           const CrucibleMap *map,
                           const CrucibleTrip *trip,
                           GPtrArray *notes,
                           GError **error)
{
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (Pair));
  int order = stated_order (text);
  Reading best = MAX (order, 0);

  if (!read_pairs (text, pairs, error))
    return NULL;
  for (Reading reading = 0; reading < READINGS; reading++)
    if ((order < 0 || order == (int) (reading & READ_ROW_FIRST)) &&
        rate (pairs, reading, trip) > rate (pairs, best, trip))
      best = reading;

  if (best & READ_ROW_FIRST)
    g_ptr_array_add (notes, g_strdup (_ ("The cells were read as row,column.")));
  else if (order < 0 && rate (pairs, best | READ_ROW_FIRST, trip) == rate (pairs, best, trip))
    {
      g_autoptr (GByteArray) other = join (text, pairs, best | READ_ROW_FIRST, trip->start, NULL);

      note_other_order (map, trip->start, other, notes);
    }
  if (best & READ_BACKWARDS)
    g_ptr_array_add (notes, g_strdup (_ ("The list was read from its end.")));
  if (best & READ_FROM_ONE)
    g_ptr_array_add (notes, g_strdup (_ ("The cells were taken to count from 1.")));
  if (!crucible_point_equal (cell_at (pairs, 0, best), trip->start))
    g_ptr_array_add (notes, g_strdup (_ ("The start cell was added to the list.")));
  return join (text, pairs, best, trip->start, error);
}
