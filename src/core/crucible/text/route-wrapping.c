#include "core/crucible/text/route-wrapping.h"

#include "core/base/text.h"

#define COMMENT_MARKS                                                                              \
  "^ *(?:(?:#{1,2}|\\*|%|;+|--)(?= |$)|//[/!]?|/\\*+|\"\"\"|'''"                                   \
  "|\\[?(?:INFO|DEBUG|TRACE)\\]?:?(?:root:)?|\\[\\S+\\.rs[:0-9]+\\])"                              \
  "|(?:\\*/|\"\"\"|''') *$"

/* As in Direction.UP, <Dir.UP: 3> and np.int64(7). An arrow of two signs only joins two items. */
#define DECORATIONS                                                                                \
  CRUCIBLE_ROUTE_WRAPPING_ESCAPE                                                                   \
  "|<\\w+\\.(?=\\w+: )|(?<=[A-Za-z]): (?:-?\\d+|'.'|\\([-\\d, ]+\\))>(?=[],)])"                    \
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

void
crucible_route_wrapping_blank_comments (char *text)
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

void
crucible_route_wrapping_blank_prose (char *text)
{
  SolventLine line = { 0 }, head[MOST_CAPTIONS], tail[MOST_CAPTIONS];
  guint length = 0, before, after;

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
