#include "core/water/text/sections.h"

#include "core/water/text/margins.h"

/* After so many sections in a row with no level, the text is not cut in that way. */
#define MAX_MISSES 50
#define MAX_HEADING_BYTES 80
#define MAX_COST_OF_A_LINE (WATER_COST_UNMARKED + WATER_COST_ABSURD / 2)

/* Why a level may start at a line. They are tried in this order. */
typedef enum
{
  BREAK_HEADING = 1 << 0,
  BREAK_COMMENT = 1 << 1,
  BREAK_DIVIDER = 1 << 2, /* a drawn line */
  BREAK_BLANKS = 1 << 3,  /* several blank lines in a row */
  BREAK_BLANK = 1 << 4,
  BREAK_NUMBERS = 1 << 5, /* the line may be the first of a header */
  BREAK_LINE = 1 << 6,    /* every line has this */
} Break;

/* "|---|---|", "+--+", "────" or a row of marks too long for a bottle. */
static gboolean
is_divider (const char *text)
{
  gsize length = strlen (text);

  if (text[strspn (text, "-=*_~#")] == '\0')
    return length > WATER_MAX_LAYERS;
  if (text[strspn (text, "-=+|: \\/_")] == '\0' && strchr ("+\\", *text) != NULL)
    return length > 2 && strpbrk (text, "-=_") != NULL;
  if (text[strspn (text, "-|: ")] == '\0' && *text == '|')
    return strstr (text, "---") != NULL && strchr (text + 1, '|') != text + length - 1;
  return strstr (text, "─") != NULL || strstr (text, "═") != NULL;
}

/* This may also be an empty bottle, so it stays among the lines. */
static gboolean
is_short_divider (WaterSpan line)
{
  return water_span_length (line) == 3 &&
         (strncmp (line.first->start, "---", 3) == 0 || strncmp (line.first->start, "===", 3) == 0);
}

/* "Level 3", "[level_3]", "== Puzzle 3 (hard) ==" */
static gboolean
is_heading (const char *text)
{
  SolventLexer lexer = solvent_lexer_start (text, SOLVENT_LEXER_CAMEL_CASE);
  const char *colon = strchr (text, ':');

  if (strlen (text) >= MAX_HEADING_BYTES || (colon != NULL && colon[1] != '\0'))
    return FALSE;
  while (solvent_lexer_next (&lexer) && lexer.token.kind != SOLVENT_TOKEN_WORD)
    continue;
  return lexer.token.length < strlen (text) &&
         water_vocabulary_token_means (&lexer.token, WATER_MEANING_HEADING);
}

static gboolean
may_be_header (WaterSpan line, const char *text)
{
  WaterHeader header = { 0 };

  return strlen (text) < 10 && water_header_take_numbers (&header, line) && header.n_numbers <= 3 &&
         header.numbers[0] >= 3 && header.numbers[0] <= WATER_MAX_BOTTLES;
}

/* A GArray of WaterLine. Spreadsheets write an empty bottle as a row of tabs, so those are kept. */
static GArray *
find_lines (WaterContext *context, WaterSpan all)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (WaterLine));
  gboolean tabbed = FALSE, in_header = FALSE, has_bars = FALSE;
  WaterSpan span = all;
  WaterLine line = { 0 };

  while (span.first < all.end && water_context_spend (context, 30))
    {
      g_autofree char *text = NULL;

      for (span.end = span.first; span.end < all.end && span.end->kind != '\n';)
        span.end++;
      text = water_span_to_text (span);
      water_context_spend (context, 3 * water_span_length (span));
      tabbed |= *text != '\0' && (strchr (text, '\t') != NULL || span.end[-1].kind == '\t');

      if (*text == '\0' && strchr ("\n", span.position[strspn (span.position, " \t")]) == NULL)
        line.breaks |= BREAK_COMMENT;
      else if (*text == '\0' && (!tabbed || span.first == span.end))
        {
          line.blank = span.position;
          line.breaks |= ++line.n_blanks > 1 ? BREAK_BLANKS : BREAK_BLANK;
        }
      else if (is_divider (text) || (g_str_equal (text, "|") && !has_bars))
        line.breaks |= BREAK_DIVIDER;
      else
        {
          has_bars |= strchr (text, '|') != NULL;
          line.span = span;
          line.is_heading = is_heading (text);
          line.breaks |= BREAK_LINE | (line.is_heading ? BREAK_HEADING : 0) |
                         (is_short_divider (span) ? BREAK_DIVIDER : 0) |
                         (!in_header && may_be_header (span, text) ? BREAK_NUMBERS : 0);
          in_header = may_be_header (span, text);
          g_array_append_val (lines, line);
          line = (WaterLine){ 0 };
        }
      if (span.end == all.end)
        break;
      span = (WaterSpan){ span.end + 1, NULL, span.end->start + 1 };
    }
  return lines;
}

/* Many a bottle's line can be cut into something that adds up, so a level in one line has to be
 * regular, and cheap. */
static gboolean
is_chance (const WaterParse *parse)
{
  return parse->level.n_bottles == 1 ||
         (parse->n_lines == 1 &&
          (!parse->is_regular || parse->level.n_bottles < 3 || parse->cost > MAX_COST_OF_A_LINE));
}

/* The level of each section that has one, where each @at starts a section. */
static GPtrArray *
read_sections (const WaterAttempt *attempt, const GArray *array, Break at, guint least_lines)
{
  const WaterLine *lines = (const WaterLine *) array->data;
  GPtrArray *parses = water_parse_list_new ();

  for (guint start = 0, end, misses = 0;
       start < array->len && misses < MAX_MISSES && parses->len <= WATER_MAX_LEVELS; start = end)
    {
      g_autoptr (WaterParse) parse = NULL;

      for (end = start + 1; end < array->len && !(lines[end].breaks & at);)
        end++;
      start += at == BREAK_DIVIDER && is_short_divider (lines[start].span);
      if (end - start >= least_lines)
        parse = water_margins_read (attempt, lines + start, end - start);
      misses = water_parse_is_puzzle (parse) ? 0 : misses + 1;
      if (parse != NULL && !is_chance (parse))
        g_ptr_array_add (parses, g_steal_pointer (&parse));
    }
  return parses;
}

/* A start and its goal: one puzzle, and then as many bottles sorted. */
static gboolean
is_start_and_goal (GPtrArray *parses)
{
  WaterParse **pair = (WaterParse **) parses->pdata;

  return parses->len == 2 && water_parse_is_puzzle (pair[0]) && water_parse_is_valid (pair[1]) &&
         !water_parse_is_puzzle (pair[1]) && pair[0]->level.n_bottles == pair[1]->level.n_bottles;
}

/* Two levels in a row also add up as one, so the break that gives the most puzzles wins. The last
 * two breaks come about by chance, so they count only where the text is no level with a bottle a
 * line. */
GPtrArray *
water_sections_read (const WaterAttempt *attempt, WaterSpan text)
{
  g_autoptr (GArray) lines = find_lines (attempt->context, text);
  g_autoptr (WaterParse) whole =
      water_margins_read (attempt, (const WaterLine *) lines->data, lines->len);
  gboolean adds_up = water_parse_is_valid (whole) && whole->n_lines > 1 &&
                     whole->level.n_bottles <= whole->n_lines + whole->notes.n_added;
  GPtrArray *best = water_parse_list_new ();
  guint most = 1;

  for (Break at = BREAK_HEADING; at <= (adds_up ? BREAK_BLANK : BREAK_LINE); at <<= 1)
    {
      g_autoptr (GPtrArray) parses = NULL;
      guint n_sections = 1;

      for (guint i = 1; i < lines->len; i++)
        n_sections += (g_array_index (lines, WaterLine, i).breaks & at) != 0;
      if (n_sections <= most)
        continue;

      parses = read_sections (attempt, lines, at, adds_up ? 2 : 1);
      if (best->len == 0 && is_start_and_goal (parses))
        g_ptr_array_add (best, g_ptr_array_steal_index (parses, 0));
      else if (water_parse_list_count (parses, water_parse_is_puzzle) > most)
        {
          most = water_parse_list_count (parses, water_parse_is_puzzle);
          g_ptr_array_unref (best);
          best = g_steal_pointer (&parses);
        }
    }
  if (best->len == 0 && whole != NULL)
    g_ptr_array_add (best, g_steal_pointer (&whole));
  return best;
}

const char *
water_sections_find_odd_line (WaterContext *context, WaterSpan text)
{
  g_autoptr (GArray) lines = find_lines (context, text);

  if (lines->len == 0)
    return text.position;
  return water_margins_find_odd_line (context, (const WaterLine *) lines->data, lines->len)
      ->span.position;
}
