#include "core/crucible/text/map-text.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

#define DIGITS "0123456789"
#define SEPARATORS " \t,;"
/* How much of a text decides what it resembles, and the longest that a title can be. */
#define SAMPLE_BYTES 16384

typedef struct
{
  guint8 losses[CRUCIBLE_MAX_SIDE];
  int length;
  int margin; /* a spreadsheet's empty columns before the first cell */
} Row;

static gboolean
is_separator (char c)
{
  return c == ' ' || c == '\t' || c == ',' || c == ';';
}

/* A spreadsheet saves an empty row as its separators. */
static gboolean
is_blank (const SolventLine *line)
{
  return line->start + strspn (line->start, SEPARATORS "\"") >= line->end;
}

/* A title has a word in it and is mostly not digits, so a mistyped first row is never one. */
static gboolean
is_title (const SolventLine *line)
{
  int digits = 0, others = 0, word = 0, longest_word = 0;

  if (line->end - line->start > SAMPLE_BYTES)
    return FALSE;
  for (const char *p = line->start; p < line->end; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      /* One wide letter is a word in Chinese or Japanese. */
      word = g_unichar_isalpha (c) ? word + (g_unichar_iswide (c) ? 3 : 1) : 0;
      longest_word = MAX (longest_word, word);
      if (g_ascii_isdigit (*p))
        digits++;
      else if (!is_separator (*p) && *p != '"')
        others++;
      else if (*p == ' ')
        others += g_ascii_isalpha (p[-1]) || g_ascii_isalpha (p[1]); /* but not between digits */
    }
  return longest_word >= 3 && others > digits;
}

static gboolean
fail_too_large (const char *text, const char *position, GError **error)
{
  return solvent_error_set_at (error, SOLVENT_ERROR_TOO_LARGE, text, position,
                               _ ("A map can be at most %d cells wide and %d tall"),
                               CRUCIBLE_MAX_SIDE, CRUCIBLE_MAX_SIDE);
}

static gboolean
fail_not_a_digit (const char *text, const char *position, GError **error)
{
  g_autofree char *found = solvent_text_excerpt (position, g_utf8_next_char (position));
  const char *exponent = position + 1 + strspn (position + 1, DIGITS);

  if (*position == '.' && g_ascii_strncasecmp (exponent, "e+", 2) == 0)
    return solvent_error_set_at (
        error, SOLVENT_ERROR_BAD_INPUT, text, position,
        _ ("A spreadsheet has rounded this row as if it were one number. Use "
           "the original text"));
  return solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, text, position,
                               _ ("A map holds only the digits 0 to 9, not “%s”"), found);
}

static void
digits_to_losses (guint8 *losses, const char *digits, gsize count)
{
  guint8 __attribute__ ((vector_size (16))) several;
  gsize i = 0;

  for (; i + sizeof several <= count; i += sizeof several)
    {
      memcpy (&several, digits + i, sizeof several);
      several -= '0';
      memcpy (losses + i, &several, sizeof several);
    }
  for (; i < count; i++)
    losses[i] = digits[i] - '0';
}

/* Reads the digits at @position, which is moved past them and any quotes around them. */
static gboolean
read_digits (const char *text, const char **position, Row *row, GError **error)
{
  const char *p = *position;
  char quote = *p == '"' || *p == '\'' ? *p++ : '\0';
  gsize count = strspn (p, DIGITS);

  if (count == 0 || (quote != '\0' && p[count] != quote))
    return fail_not_a_digit (text, count > 0 && p[count] > ' ' ? p + count : *position, error);
  if (count > (gsize) (CRUCIBLE_MAX_SIDE - row->length))
    return fail_too_large (text, p + (CRUCIBLE_MAX_SIDE - row->length), error);

  digits_to_losses (row->losses + row->length, p, count);
  row->length += (int) count;
  *position = p + count + (quote != '\0');
  return TRUE;
}

/* Moves @position past any separators, and returns how many of them end a spreadsheet's cell. */
static int
skip_separators (const char **position, const char *end)
{
  int ends = 0, tabs = 0;

  for (; *position < end && is_separator (**position); (*position)++)
    {
      ends += **position == ',' || **position == ';';
      tabs += **position == '\t';
    }
  return MAX (ends, tabs);
}

static gboolean
read_row (const char *text, const SolventLine *line, Row *row, GError **error)
{
  const char *p = line->start;

  row->length = 0;
  row->margin = skip_separators (&p, line->end);
  while (p < line->end)
    {
      const char *start = p, *stop;
      int before = row->length, ends;

      if (!read_digits (text, &p, row, error))
        return FALSE;
      stop = p;
      ends = skip_separators (&p, line->end);
      if (p < line->end && (p == stop || !(g_ascii_isdigit (*p) || *p == '"' || *p == '\'')))
        return fail_not_a_digit (text, p, error);

      if (row->length - before > 1 && (before > 0 || p < line->end))
        {
          g_autofree char *found = solvent_text_excerpt (start, stop);

          return solvent_error_set_at (
              error, SOLVENT_ERROR_BAD_INPUT, text, start,
              _ ("This row’s cells are separated, so each must be one digit, "
                 "not “%s”"),
              found);
        }
      if (ends > 1 && p < line->end)
        return solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, text, stop + 1,
                                     _ ("A cell is empty here"));
    }
  return TRUE;
}

static gboolean
fail_ragged (
    const char *text, const SolventLine *line, int length, guint first, int width, GError **error)
{
  return solvent_error_set_at (
      error, SOLVENT_ERROR_BAD_INPUT, text, line->end,
      ngettext ("This row has %d cell, but the row on line %u has %d. Is the map cut off?",
                "This row has %d cells, but the row on line %u has %d. Is the map cut off?",
                length),
      length, first, width);
}

/* Adds each row's losses to @cells, and returns the width; 0 on failure. */
static int
read_rows (const char *text, GByteArray *cells, GError **error)
{
  SolventLine line = { 0 };
  gboolean titled = FALSE;
  guint first = 0, previous = 0, spacing = 0;
  int width = 0, height = 0, margin = 0;
  Row row;

  while (solvent_text_next_line (text, &line))
    {
      if (is_blank (&line))
        continue;
      if (height == 0 && !titled && (titled = is_title (&line)))
        continue;
      if (height == CRUCIBLE_MAX_SIDE)
        return fail_too_large (text, line.start, error);
      if (!read_row (text, &line, &row, error))
        return 0;

      if (height == 0)
        first = line.number, width = row.length, margin = row.margin;
      else if (height == 1)
        spacing = line.number - previous;

      /* Some programs paste with a blank line after every row; a lone one may part two maps. */
      if (height > 1 && line.number - previous != spacing)
        return solvent_error_set_at (
            error, SOLVENT_ERROR_BAD_INPUT, text, line.start,
            _ ("A blank line splits the rows above this one. Remove it, or "
               "keep only one map"));
      if (row.length != width)
        return fail_ragged (text, &line, row.length, first, width, error);
      if (row.margin != margin)
        return solvent_error_set_at (
            error, SOLVENT_ERROR_BAD_INPUT, text, line.start,
            _ ("This row starts in another column than the first row does"));

      g_byte_array_append (cells, row.losses, width);
      previous = line.number;
      height++;
    }

  if (height == 0)
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("There are no rows of digits here"));
  return width;
}

CrucibleMap *
crucible_map_text_read (const char *text, GError **error)
{
  g_autoptr (GByteArray) cells = g_byte_array_new ();
  int width = read_rows (text, cells, error);
  CrucibleMap *self;

  if (width == 0)
    return NULL;
  self = crucible_map_new (width, (int) cells->len / width);
  for (int y = 0; y < self->height; y++)
    memcpy (self->rows[y], cells->data + y * width, width);
  return self;
}

int
crucible_map_text_resemblance (const char *text)
{
  g_autofree char *start = g_strndup (text, strnlen (text, SAMPLE_BYTES));
  g_autofree char *sample = g_utf8_make_valid (start, -1);
  SolventLine line = { 0 };
  int lines = 0, plain = 0, split = 0, widest = 0;

  while (solvent_text_next_line (sample, &line))
    {
      int digits = 0, pairs = 0, separators = 0, length = (int) (line.end - line.start);

      if (is_blank (&line) || (lines == 0 && is_title (&line)))
        continue;
      for (const char *p = line.start; p < line.end; p++)
        {
          digits += g_ascii_isdigit (*p);
          pairs += g_ascii_isdigit (*p) && g_ascii_isdigit (p[1]);
          separators += is_separator (*p);
        }
      lines++;
      widest = MAX (widest, digits);
      if (digits * 4 >= length * 3 && separators * 10 <= length)
        plain++;
      else if ((digits + separators) * 10 >= length * 9 && pairs * 10 <= digits)
        split++;
    }

  if (lines == 0)
    return 0;
  /* Short rows of separate digits are as likely to be bottles, and a single one a program. */
  return (95 * plain + (lines == 1 ? 30 : widest > 8 ? 85 : 45) * split) / lines;
}

static void
spell_row (const CrucibleMap *self, int y, char *text)
{
  for (int x = 0; x < self->width; x++)
    text[x] = (char) ('0' + self->rows[y][x]);
}

char *
crucible_map_text_write_row (const CrucibleMap *self, int y)
{
  char *text = g_malloc0 (self->width + 1);

  spell_row (self, y, text);
  return text;
}

char *
crucible_map_text_write (const CrucibleMap *self)
{
  char *text = g_strnfill ((gsize) (self->width + 1) * self->height, '\n');

  for (int y = 0; y < self->height; y++)
    spell_row (self, y, text + y * (self->width + 1));
  return text;
}
