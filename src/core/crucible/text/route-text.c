/* Tells the forms of a route apart. On a small map one text may pass for several. Then the form
 * that leads to the goal is taken, or else the one that it looks most like. */
#include "core/crucible/text/route-text.h"

#include "core/base/lexer.h"
#include "core/base/text.h"
#include "core/crucible/text/route-cells.h"
#include "core/crucible/text/route-directions.h"
#include "core/crucible/text/route-drawing.h"

/* What a program or its source file puts round a route is overwritten with spaces, so that the
 * rest keeps its line and column. */
#define COMMENT_MARKS                                                                              \
  "^ *(?:(?:#{1,2}|\\*|%|;+|--)(?= |$)|//[/!]?|/\\*+|\"\"\"|'''"                                   \
  "|\\[?(?:INFO|DEBUG|TRACE)\\]?:?(?:root:)?|\\[\\S+\\.rs[:0-9]+\\])"                              \
  "|(?:\\*/|\"\"\"|''') *$"

/* As in Direction.UP, <Dir.UP: 3> and np.int64(7). An arrow of two signs only joins two items. */
#define DECORATIONS                                                                                \
  "<\\w+\\.(?=\\w+: )|(?<=[A-Za-z]): (?:-?\\d+|'.'|\\([-\\d, ]+\\))>(?=[],)])"                     \
  "|\\b[A-Za-z]\\w{2,}+(?:\\.|::)(?=[A-Za-z])|\\b(?:np\\.)?u?int\\d+|(?<=[\\w )\\]'\"])[-=]+>"

#define TITLE "\\b(?:part|day) ?\\d+"
#define NUMBER "\\d+(?:\\.\\d+)?"
#define WORD "[a-z]{3}"
#define ROUTE_WORD                                                                                 \
  "[<^>]|\\b(?:right|down|left|up|east|south|west|north|row|col|column|[xy]|[rdlu]{2,}|"           \
  "(?-i:[NESW]{2,})|[rdlunesw]\\d*|v+)\\b"
#define LONGEST_CAPTION 200
#define MOST_CAPTIONS 8

static void
blank_matches (char *text, const char *pattern, GRegexCompileFlags flags)
{
  g_autoptr (GRegex) regex =
      g_regex_new (pattern, G_REGEX_RAW | G_REGEX_MULTILINE | flags, 0, NULL);
  g_autofree char *original = g_strdup (text);
  g_autoptr (GMatchInfo) match = NULL;
  int start, end;

  for (g_regex_match (regex, original, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    if (g_match_info_fetch_pos (match, 0, &start, &end))
      memset (text + start, ' ', end - start);
}

/* The marks that make a line a comment, or a line of a log. */
static void
blank_comments (char *text)
{
  blank_matches (text, COMMENT_MARKS, 0);
}

static gboolean
has (const char *text, const char *pattern)
{
  return g_regex_match_simple (pattern, text, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

/* "Best path:", or "Part 1: 102". Two numbers with no word between them may be a cell. */
static gboolean
is_caption (const SolventLine *line)
{
  g_autofree char *text = NULL;

  if (line->end - line->start > LONGEST_CAPTION)
    return FALSE;
  text = g_strndup (line->start, line->end - line->start);
  if (!has (text, WORD) || has (text, ROUTE_WORD))
    return FALSE;
  blank_matches (text, TITLE, G_REGEX_CASELESS);
  return !has (text, "(?>" NUMBER ")[^a-z\\d]+\\d|\\dj");
}

/* How many of @lines are captions before one is not. Where all are, they are the route itself,
 * in words of its own. */
static guint
count_captions (const SolventLine *lines, guint length)
{
  guint count = 0;

  while (count < length && is_caption (&lines[count]))
    count++;
  return count < length ? count : 0;
}

static void
blank_line (char *text, const SolventLine *line)
{
  memset (text + (line->start - text), ' ', line->end - line->start);
}

/* For a list: escapes, the names of types, and lines of prose before and after it. */
static void
blank_prose (char *text)
{
  SolventLine line = { 0 }, head[MOST_CAPTIONS], tail[MOST_CAPTIONS];
  guint length = 0, before, after;

  for (char *p = text; *p != '\0'; p++)
    memset (p, ' ', solvent_lexer_measure_escape (p));
  blank_matches (text, DECORATIONS, 0);
  while (solvent_text_next_line (text, &line))
    if (line.start < line.end)
      {
        if (length < MOST_CAPTIONS)
          head[length++] = line;
        memmove (tail + 1, tail, (length - 1) * sizeof *tail);
        tail[0] = line;
      }
  before = count_captions (head, length);
  after = count_captions (tail, length);
  while (before > 0)
    blank_line (text, &head[--before]);
  while (after > 0)
    blank_line (text, &tail[--after]);
}

static gboolean
arrives (const GPtrArray *candidates, const CrucibleTrip *trip)
{
  return candidates->len > 0 &&
         crucible_point_equal (((const CrucibleMoves *) candidates->pdata[0])->end, trip->goal);
}

/* A list may begin like directions: "R (0, 1)". */
static void
read_list (const char *text,
           const CrucibleTrip *trip,
           CruciblePointAxes axes,
           GPtrArray *candidates,
           GError **error)
{
  g_autoptr (GError) problem = NULL;
  CrucibleMoves *moves;

  if (!crucible_route_directions_match (text))
    {
      crucible_route_cells_read (text, trip, axes, candidates, error);
      return;
    }
  moves = crucible_route_directions_read (text, trip, &problem);
  if (moves != NULL)
    g_ptr_array_add (candidates, moves);
  else if (!crucible_route_cells_read (text, trip, axes, candidates, NULL) ||
           (!arrives (candidates, trip) && strchr (text, '(') == NULL))
    g_propagate_error (error, g_steal_pointer (&problem));
}

GPtrArray *
crucible_route_text_read (const char *typed,
                          const CrucibleMap *map,
                          const CrucibleTrip *trip,
                          CruciblePointAxes axes,
                          GError **error)
{
  g_autoptr (GPtrArray) candidates =
      g_ptr_array_new_with_free_func ((GDestroyNotify) crucible_moves_free);
  g_autoptr (GBytes) bytes = g_bytes_new_static (typed, strlen (typed));
  g_autofree char *text = solvent_text_decode (bytes, error), *bare = g_strdup (text);
  g_autoptr (GError) as_drawing = NULL, as_list = NULL;

  if (text == NULL)
    return NULL;
  blank_comments (bare);
  crucible_route_drawing_read (bare, map, trip, candidates, &as_drawing);
  /* What looked like the mark of a comment may be the drawing's first cell. */
  if (candidates->len == 0 && !g_str_equal (text, bare))
    crucible_route_drawing_read (text, map, trip, candidates, NULL);
  if (candidates->len > 0)
    return g_steal_pointer (&candidates);

  blank_prose (bare);
  read_list (bare, trip, axes, candidates, &as_list);
  if (as_list == NULL && (as_drawing == NULL || map->height == 1 || arrives (candidates, trip)))
    return g_steal_pointer (&candidates);
  g_propagate_error (error, as_drawing != NULL && map->height > 1 ? g_steal_pointer (&as_drawing)
                                                                  : g_steal_pointer (&as_list));
  return NULL;
}
