#include "core/crucible/text/route-directions.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

#define FILLERS " \t\n,;:|*\"'()[]{}"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* The direction whose word, letter or arrow is at @position, which is moved past it; or -1. */
static int
read_direction (const char **position)
{
  static const char *const words[] = { "right", "down",  "left", "up",
                                       "east",  "south", "west", "north" };
  const char *p = *position;

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_tolower (*p) == words[i][0])
      {
        gsize length = strlen (words[i]);

        *position += g_ascii_strncasecmp (p, words[i], length) == 0 ? length : 1;
        return (int) i % CRUCIBLE_DIRECTIONS;
      }
  if (crucible_direction_from_arrow (g_utf8_get_char (p)) >= 0)
    *position = g_utf8_next_char (p);
  return crucible_direction_from_arrow (g_utf8_get_char (p));
}

static const char *
skip_fillers (const char *text)
{
  return text + strspn (text, FILLERS);
}

/* Whether the word or sign at @text is made of directions: "RRD" is, and "row" is not. */
static gboolean
starts_with_directions (const char *text)
{
  gboolean any = FALSE;

  for (int i = 0; i < 4 && (i == 0 || g_ascii_isalpha (*text)); i++, any = TRUE)
    if (read_direction (&text) < 0)
      return FALSE;
  return any;
}

/* Where the directions start, past any "Route:"; NULL where @text is in another form. */
static const char *
find_directions (const char *text)
{
  const char *start = skip_fillers (text), *label_end = start + strspn (start, LETTERS "12_ \"");

  if ((*label_end == ':' || *label_end == '=') && !starts_with_directions (start))
    start = skip_fillers (label_end + 1);
  if (strpbrk (start, "0123456789") == NULL ||
      starts_with_directions (skip_fillers (start + strspn (start, "0123456789"))))
    return start;
  return NULL;
}

/* Leaves @count as it is where there is no number at @position. */
static void
read_count (const char **position, guint64 *count)
{
  char *end;

  *position = skip_fillers (*position);
  *position += **position == 'x' && g_ascii_isdigit ((*position)[1]);
  if (!g_ascii_isdigit (**position))
    return;
  *count = g_ascii_strtoull (*position, &end, 10);
  *position = skip_fillers (end);
}

gboolean
crucible_route_directions_match (const char *text)
{
  return find_directions (text) != NULL;
}

/* Unless @counts holds, each direction is one step, and its number is the run so far, from 0 or
 * from 1. Where it is not, this returns NULL with no error. */
static CrucibleMoves *
read_moves (const char *text, CruciblePoint from, gboolean counts, GError **error)
{
  g_autoptr (CrucibleMoves) moves = crucible_moves_new (from);
  const char *p = find_directions (text);
  gboolean counts_first = g_ascii_isdigit (*p);
  guint64 run = 0;
  int last = -1;

  while (*p != '\0')
    {
      const char *start = p;
      guint64 count = 1;
      int direction;

      if (counts_first)
        read_count (&p, &count);
      direction = read_direction (&p);
      if (direction < 0)
        {
          const char *culprit = *p != '\0' ? p : start;
          g_autofree char *found = solvent_text_excerpt (culprit, g_utf8_next_char (culprit));

          solvent_error_set_at (
              error, SOLVENT_ERROR_BAD_INPUT, text, culprit,
              _ ("“%s” is not a direction. Write a route as RRDD, >>vv or R2 D2, as "
                 "a list of cells, or as the map with arrows drawn in"),
              found);
          return NULL;
        }
      if (!counts_first)
        read_count (&p, &count);
      run = direction == last ? run + 1 : 1;
      last = direction;
      if (!counts && count != run && count + 1 != run)
        return NULL;
      if (!crucible_moves_append (moves, direction, counts ? count : 1, error))
        return NULL;
      p = skip_fillers (p);
    }
  return g_steal_pointer (&moves);
}

CrucibleMoves *
crucible_route_directions_read (const char *text, const CrucibleTrip *trip, GError **error)
{
  g_autoptr (CrucibleMoves) runs = read_moves (text, trip->start, TRUE, error), steps = NULL;

  if (runs == NULL || crucible_point_equal (runs->end, trip->goal))
    return g_steal_pointer (&runs);

  /* A state may hold the length of the run so far: R1 R2 R3 D1. */
  steps = read_moves (text, trip->start, FALSE, NULL);
  if (steps == NULL || !crucible_point_equal (steps->end, trip->goal))
    return g_steal_pointer (&runs);
  crucible_moves_note (
      steps, _ ("Each direction was taken as one step, and its number as the run so far."));
  return g_steal_pointer (&steps);
}
