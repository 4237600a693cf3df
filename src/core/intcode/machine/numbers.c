#include "core/intcode/machine/numbers.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/intcode/machine/instruction.h"

#include <glib/gi18n.h>

#define WORD_ENDS ",; \t\n]})\""
/* Lines at least this long, and all of one length, were cut by a program. */
#define WRAP_WIDTH 40

/* What a line break between two digits means, in a program that has commas. */
typedef enum
{
  BREAK_SEPARATES,
  BREAK_JOINS, /* the text was cut at a fixed width, through numbers and all */
  BREAK_UNCLEAR,
} LineBreak;

typedef struct
{
  const char *text;
  const char *next;
  gboolean needs_commas;
  LineBreak line_break;
} Reader;

static inline const char *
skip_space (const char *p)
{
  while (*p <= ' ' && g_ascii_isspace (*p))
    p++;
  return p;
}

static inline gboolean
is_digit (char c)
{
  return c >= '0' && c <= '9';
}

static gboolean
fail_here (const Reader *reader, const char *position, const char *cause, GError **error)
{
  return solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, reader->text, position, "%s", cause);
}

static LineBreak
judge_line_breaks (const char *text)
{
  SolventLine line = { 0 };
  guint bare = 0, at_comma = 0;
  gboolean same_width = TRUE;
  gssize width = 0;

  while (solvent_text_next_line (text, &line))
    {
      char following;

      if (line.start == line.end)
        continue;
      following = *skip_space (line.next);
      if (strchr ("]})", following) != NULL || strchr ("[{(", line.end[-1]) != NULL)
        continue;
      same_width = same_width && (width == 0 || width == line.end - line.start);
      width = line.end - line.start;
      if (line.end[-1] == ',' || following == ',')
        at_comma++;
      else
        bare++;
    }

  if (at_comma > 0)
    return bare > 0 && same_width && width >= WRAP_WIDTH ? BREAK_JOINS : BREAK_UNCLEAR;
  return same_width && width >= WRAP_WIDTH ? BREAK_UNCLEAR : BREAK_SEPARATES;
}

static gboolean
fail_on_number (const Reader *reader, gboolean fits, GError **error)
{
  const char *start = reader->next, *end = start + strcspn (start, WORD_ENDS);
  g_autofree char *word = solvent_text_excerpt (start, end);

  if (end == start)
    return fail_here (reader, start, _ ("A number is missing here"), error);
  return solvent_error_set_at (
      error, SOLVENT_ERROR_BAD_INPUT, reader->text, start,
      fits ? _ ("“%s” is not a whole number") : _ ("“%s” does not fit in 64 bits"), word);
}

static inline const char *
skip_cut (const Reader *reader, const char *p)
{
  return G_UNLIKELY (reader->line_break == BREAK_JOINS) && *p == '\n' ? skip_space (p) : p;
}

static inline gboolean
read_number (Reader *reader, gint64 *number, GError **error)
{
  gboolean negative = *reader->next == '-';
  const char *digits = skip_cut (reader, reader->next + (negative || *reader->next == '+'));
  const char *p = digits;
  guint64 value = 0;

  for (; is_digit (*p); p = skip_cut (reader, p + 1))
    {
      guint digit = *p - '0';

      if (G_UNLIKELY (value >= G_MAXINT64 / 10) &&
          value > ((guint64) G_MAXINT64 + negative - digit) / 10)
        return fail_on_number (reader, FALSE, error);
      value = value * 10 + digit;
    }
  if (p == digits || (*p != ',' && strchr (WORD_ENDS, *p) == NULL))
    return fail_on_number (reader, TRUE, error);

  *number = (gint64) (negative ? 0 - value : value);
  reader->next = p;
  return TRUE;
}

static inline gboolean
read_separator (Reader *reader, char closer, GError **error)
{
  const char *gap = reader->next;
  const char *p = skip_space (gap);

  if (*p == ',' || *p == ';')
    p = skip_space (p + 1);
  else if (*p != closer && *p != '\0' && p > gap && reader->needs_commas)
    {
      if (memchr (gap, '\n', p - gap) == NULL)
        return fail_here (reader, gap, _ ("A comma is missing here, or a space has split a number"),
                          error);
      if (reader->line_break != BREAK_SEPARATES)
        return fail_here (reader, gap,
                          _ ("A comma is missing here, or a line break has split a number"), error);
    }
  reader->next = p;
  return TRUE;
}

/* Returns what will close the list: a bracket, a spreadsheet's quote, or the end of the text. */
static char
read_opener (Reader *reader)
{
  static const char openers[] = "[{(\"", closers[] = "]})\"";
  const char *opener;

  reader->next = skip_space (reader->text);
  opener = strchr (openers, *reader->next);
  if (opener == NULL || *opener == '\0')
    return '\0';
  reader->next = skip_space (reader->next + 1);
  return closers[opener - openers];
}

static gboolean
read_closer (Reader *reader, char closer, GError **error)
{
  const char *rest;

  if (closer == '\0')
    return TRUE;
  if (*reader->next != closer)
    return solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, reader->text, reader->next,
                                 _ ("The closing “%c” is missing; the text may be cut off"),
                                 closer);
  rest = reader->next + 1;
  rest += strspn (rest, ",; \t\n");
  return *rest == '\0' || fail_here (reader, rest, _ ("There is more after the list’s end"), error);
}

/* Counts the numbers, and stores them where @numbers is not NULL. */
static gboolean
read_list (Reader *reader, gint64 *numbers, gsize *count, GError **error)
{
  char closer = read_opener (reader);
  gsize length = 0;
  gint64 number = 0;

  for (; *reader->next != closer && *reader->next != '\0'; length++)
    {
      if (length == INTCODE_ADDRESS_LIMIT)
        return solvent_error_set_at (error, SOLVENT_ERROR_TOO_LARGE, reader->text, reader->next,
                                     _ ("There are more than %d numbers"), INTCODE_ADDRESS_LIMIT);
      if (!read_number (reader, &number, error) || !read_separator (reader, closer, error))
        return FALSE;
      if (numbers != NULL)
        numbers[length] = number;
    }
  *count = length;
  return read_closer (reader, closer, error);
}

/* A short text is read once, into room for the most it could hold. A long one is checked and
 * counted first, so that nothing large is allocated for a text that will be refused. */
static gint64 *
read_numbers (Reader *reader, gsize *count, GError **error)
{
  gsize most = strlen (reader->text) / 2 + 1;
  g_autofree gint64 *numbers = NULL;

  if (most > G_MAXUINT16 && !read_list (reader, NULL, &most, error))
    return NULL;
  numbers = g_new (gint64, most + 1);
  return read_list (reader, numbers, count, error) ? g_steal_pointer (&numbers) : NULL;
}

GArray *
intcode_numbers_parse (const char *text, GError **error)
{
  Reader reader = { .text = text };
  gsize count = 0;
  g_autofree gint64 *numbers = read_numbers (&reader, &count, error);

  if (numbers == NULL)
    return NULL;
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *numbers), numbers, count);
}

GArray *
intcode_numbers_parse_input (const char *line, gboolean ascii, GError **error)
{
  g_autofree char *text = g_utf8_make_valid (line, -1);
  GArray *codes;

  if (!ascii)
    return intcode_numbers_parse (text, error);

  codes = g_array_new (FALSE, FALSE, sizeof (gint64));
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    g_array_append_vals (codes, &(gint64){ g_utf8_get_char (p) }, 1);
  return g_array_append_vals (codes, &(gint64){ '\n' }, 1);
}

gint64 *
intcode_numbers_parse_words (const char *text, gsize *count, GError **error)
{
  Reader reader = { .text = text, .needs_commas = strchr (text, ',') != NULL };

  if (reader.needs_commas)
    reader.line_break = judge_line_breaks (text);
  return read_numbers (&reader, count, error);
}

char *
intcode_numbers_to_text (const gint64 *numbers, gsize count)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < count; i++)
    {
      char number[24];

      g_snprintf (number, sizeof number, ",%lld", (long long) numbers[i]);
      g_string_append (text, number + (i == 0));
    }
  return g_string_free (text, FALSE);
}
