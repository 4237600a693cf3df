#include "core/water/text/sections.h"

#include "core/water/text/comments.h"
#include "core/water/text/passage.h"
#include "core/water/text/words.h"

/* After so many sections in a row with no level, the text is not cut in that way. */
#define MAX_MISSES 50
#define MAX_DOUBT_OF_A_LINE 10
#define MAX_LINES (WATER_MAX_LEVELS * 50)
#define MAX_LINE_BYTES ((gsize) 1 << 18)
/* With this, each line is a section. */
#define EVERY_LINE 0

static void
line_clear (gpointer line)
{
  g_free (((WaterLine *) line)->text);
}

/* "|---|---|", "+--+", "────" or a row of marks too long for a bottle. */
static gboolean
is_rule (const char *text)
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

/* "Level 3", "[level_3]", "== Puzzle 3 (hard) ==" */
static gboolean
is_heading (const char *text)
{
  g_autoptr (GPtrArray) words = strlen (text) < 80 ? water_words_split_name (text) : NULL;
  const char *colon = strchr (text, ':');

  return words != NULL && words->len > 0 && strlen (words->pdata[0]) < strlen (text) &&
         (colon == NULL || colon[1] == '\0') &&
         water_words_is_among (words->pdata[0], "level lvl stage puzzle case test example start "
                                                "goal niveau nivel livello уровень 第");
}

static gboolean
may_be_header (const char *text)
{
  WaterHints header = { 0 };

  return strlen (text) < 10 && water_hints_take_numbers (&header, text) && header.n_numbers <= 3 &&
         header.numbers[0] >= 3 && header.numbers[0] <= WATER_MAX_BOTTLES;
}

static char *
copy_line (const char *start, const char *end)
{
  GString *text;

  start += strspn (start, " ");
  while (end > start && (end[-1] == ' ' || end[-1] == WATER_COMMENT_MARK))
    end--;
  text = g_string_new_len (start, MIN ((gsize) (MAX (start, end) - start), MAX_LINE_BYTES));
  if (text->len == MAX_LINE_BYTES)
    g_string_assign (text, "…");
  g_strdelimit (text->str, (const char[]){ WATER_COMMENT_MARK, '\0' }, ' ');
  if (text->len < 4096)
    g_string_replace (text, "│", "|", 0);
  return g_string_free (text, FALSE);
}

/* Spreadsheets write an empty bottle as a row of tabs, so those are kept. */
static GArray *
find_lines (const char *text)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (WaterLine));
  WaterLine line = { 0 };
  gboolean tabbed = FALSE, in_header = FALSE;

  g_array_set_clear_func (lines, line_clear);
  for (const char *start = text, *end; *start != '\0' && lines->len < MAX_LINES;
       start = end + (*end != '\0'))
    {
      g_autofree char *copy = copy_line (start, end = start + strcspn (start, "\n"));
      const char *content = copy + strspn (copy, " \t");

      tabbed |= strchr (content, '\t') != NULL;
      if (*content == '\0' && memchr (start, WATER_COMMENT_MARK, end - start) != NULL)
        line.breaks |= WATER_BREAK_COMMENT;
      else if (*content == '\0' && (!tabbed || strchr (copy, '\t') == NULL))
        {
          line.blank = start;
          line.breaks |= ++line.n_blanks > 1 ? WATER_BREAK_BLANKS : WATER_BREAK_BLANK;
        }
      else if (*content != '\0' && is_rule (content))
        line.breaks |= WATER_BREAK_RULE;
      else
        {
          line.breaks |= is_heading (content) ? WATER_BREAK_HEADING : 0;
          line.breaks |= water_words_is_among (content, "--- ===") ? WATER_BREAK_RULE : 0;
          line.breaks |= !in_header && may_be_header (content) ? WATER_BREAK_HEADER : 0;
          in_header = may_be_header (content);
          line.position = start;
          line.text = g_steal_pointer (&copy);
          g_array_append_val (lines, line);
          line = (WaterLine){ 0 };
        }
    }
  return lines;
}

static guint
count_puzzles (GPtrArray *readings)
{
  guint count = 0;

  for (guint i = 0; i < readings->len; i++)
    count += water_reading_is_puzzle (readings->pdata[i]);
  return count;
}

/* Many a bottle's line can be cut into something that adds up, so a level in one line has to be
 * of the usual kind. */
static gboolean
is_chance (const WaterReading *reading)
{
  return reading->n_lines == 1 && (!reading->is_usual || reading->level.n_bottles < 3 ||
                                   reading->doubt > MAX_DOUBT_OF_A_LINE);
}

/* The level of each section, where @breaks start one. None if there is a single section. */
static GPtrArray *
read_sections (
    const WaterLine *lines, guint n_lines, guint breaks, guint least_lines, const WaterHints *hints)
{
  GPtrArray *readings = water_reading_list_new ();
  guint misses = 0;

  for (guint start = 0, end;
       start < n_lines && misses < MAX_MISSES && readings->len <= WATER_MAX_LEVELS; start = end)
    {
      g_autoptr (WaterReading) reading = NULL;

      for (end = start + 1; end < n_lines && breaks != EVERY_LINE && !(lines[end].breaks & breaks);)
        end++;
      if (end - start == n_lines)
        break;
      start += breaks == WATER_BREAK_RULE && water_words_is_among (lines[start].text, "--- ===");

      if (end - start >= least_lines)
        reading = water_passage_read (lines + start, end - start, hints);
      misses = water_reading_is_puzzle (reading) ? 0 : misses + 1;
      if (reading != NULL && reading->level.n_bottles != 1 && !is_chance (reading))
        g_ptr_array_add (readings, g_steal_pointer (&reading));
    }
  return readings;
}

/* A start and its goal: one puzzle, and then as many bottles sorted. */
static gboolean
is_start_and_goal (GPtrArray *readings)
{
  WaterReading **pair = (WaterReading **) readings->pdata;

  return readings->len == 2 && water_reading_is_puzzle (pair[0]) &&
         water_reading_is_valid (pair[1]) && !water_reading_is_puzzle (pair[1]) &&
         pair[0]->level.n_bottles == pair[1]->level.n_bottles;
}

/* Two levels in a row also add up as one, so sections come first. The last two kinds of section
 * come about by chance, so they count only where the text is not a level with a bottle a line. */
GPtrArray *
water_sections_read (const char *text, const WaterHints *hints)
{
  static const guint breaks[] = { WATER_BREAK_HEADING, WATER_BREAK_COMMENT, WATER_BREAK_RULE,
                                  WATER_BREAK_BLANKS,  WATER_BREAK_BLANK,   WATER_BREAK_HEADER,
                                  EVERY_LINE };
  g_autoptr (GArray) array = find_lines (text);
  const WaterLine *lines = (const WaterLine *) array->data;
  g_autoptr (WaterReading) whole = water_passage_read (lines, array->len, hints);
  GPtrArray *best = water_reading_list_new ();
  gboolean adds_up = water_reading_is_valid (whole) && whole->n_lines > 1 &&
                     whole->level.n_bottles <= whole->n_lines + whole->notes.n_added;
  guint most = 1;

  for (gsize i = 0; i < G_N_ELEMENTS (breaks); i++)
    {
      g_autoptr (GPtrArray) readings = NULL;

      if (breaks[i] == WATER_BREAK_HEADER && adds_up)
        break;
      readings = read_sections (lines, array->len, breaks[i], adds_up ? 2 : 1, hints);
      if (best->len == 0 && is_start_and_goal (readings))
        g_ptr_array_add (best, g_ptr_array_steal_index (readings, 0));
      else if (count_puzzles (readings) > most)
        {
          most = count_puzzles (readings);
          g_ptr_array_unref (best);
          best = g_steal_pointer (&readings);
        }
    }
  if (best->len == 0 && whole != NULL)
    g_ptr_array_add (best, g_steal_pointer (&whole));
  return best;
}

const char *
water_sections_find_odd_line (const char *text)
{
  g_autoptr (GArray) lines = find_lines (text);

  return lines->len > 0
             ? water_passage_find_odd_line ((const WaterLine *) lines->data, lines->len)->position
             : text;
}
