/* Tells the forms of a route apart, and reads the one that lists directions. */
#include "core/crucible/formats/route-text.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/crucible/formats/moves.h"
#include "core/crucible/formats/route-cells.h"
#include "core/crucible/formats/route-drawing.h"

#include <glib/gi18n.h>

#define FILLERS " \t\n,;:|\"'()[]{}"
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
  const char *start = skip_fillers (text), *label_end = start + strspn (start, LETTERS " \"");

  if (*label_end == ':' && !starts_with_directions (start))
    start = skip_fillers (label_end);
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
  if (!g_ascii_isdigit (**position))
    return;
  *count = g_ascii_strtoull (*position, &end, 10);
  *position = skip_fillers (end);
}

static GByteArray *
read_directions (const char *text, const char *p, GError **error)
{
  g_autoptr (GByteArray) moves = g_byte_array_new ();
  gboolean counts_first = g_ascii_isdigit (*p);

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
      if (!crucible_moves_append (moves, direction, count, error))
        return NULL;
      p = skip_fillers (p);
    }
  return g_steal_pointer (&moves);
}

GByteArray *
crucible_route_text_read (const char *text,
                          const CrucibleMap *map,
                          const CrucibleTrip *trip,
                          GPtrArray *notes,
                          GError **error)
{
  const char *directions;

  if (crucible_route_drawing_matches (text, map))
    return crucible_route_drawing_read (text, map, trip, error);
  directions = find_directions (text);
  if (directions != NULL)
    return read_directions (text, directions, error);
  return crucible_route_cells_read (text, map, trip, notes, error);
}
