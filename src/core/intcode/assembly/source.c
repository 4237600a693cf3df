#include "core/intcode/assembly/source.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

static gboolean
is_name_character (char c)
{
  return g_ascii_isalnum (c) || c == '_' || c == '.';
}

static const char *
end_of_word (const char *p)
{
  while (is_name_character (*p))
    p++;
  return p;
}

gboolean
intcode_source_fail (IntcodeSource *self, const char *position, const char *format)
{
  const char *end = end_of_word (position);
  g_autoptr (GString) cause = g_string_new (format);
  g_autofree char *word = NULL;

  if (end == position && *end != '\0')
    end = g_utf8_next_char (end);
  word = solvent_text_excerpt (position, end);
  g_string_replace (cause, "%s", word, 1);
  return solvent_error_set_at (self->error, SOLVENT_ERROR_BAD_INPUT, self->text, position, "%s",
                               cause->str);
}

char
intcode_source_peek (IntcodeSource *self)
{
  self->next += strspn (self->next, " \t");
  return *self->next == ';' || *self->next == '#' || *self->next == '\n' ? '\0' : *self->next;
}

gboolean
intcode_source_accept (IntcodeSource *self, char c)
{
  gboolean found = intcode_source_peek (self) == c;

  self->next += found;
  return found;
}

gboolean
intcode_source_expect (IntcodeSource *self, char c)
{
  return intcode_source_accept (self, c) ||
         solvent_error_set_at (self->error, SOLVENT_ERROR_BAD_INPUT, self->text, self->next,
                               _ ("“%c” is missing here"), c);
}

char *
intcode_source_accept_name (IntcodeSource *self)
{
  char first = intcode_source_peek (self);
  const char *start = self->next;

  if (!is_name_character (first) || g_ascii_isdigit (first))
    return NULL;
  self->next = end_of_word (start);
  return g_strndup (start, self->next - start);
}

gboolean
intcode_source_read_character (IntcodeSource *self, gint64 *value)
{
  static const char escapes[] = "nt\\'\"", meanings[] = "\n\t\\'\"";
  const char *p = self->next;
  const char *escape;

  if (*p == '\0' || *p == '\n')
    return intcode_source_fail (self, p, _ ("The closing quote is missing"));
  if (*p != '\\')
    {
      *value = g_utf8_get_char (p);
      self->next = g_utf8_next_char (p);
      return TRUE;
    }

  escape = p[1] != '\0' ? strchr (escapes, p[1]) : NULL;
  if (escape == NULL)
    return intcode_source_fail (self, p, _ ("A backslash takes n, t, a quote or a backslash"));
  *value = (guchar) meanings[escape - escapes];
  self->next = p + 2;
  return TRUE;
}

/* The sign is part of a number, or the most negative one could not be written. */
static gboolean
read_number (IntcodeSource *self, gboolean negative, gint64 *value)
{
  const char *start = self->next;
  g_autofree char *digits = g_strndup (start, end_of_word (start) - start);
  g_autoptr (GError) cause = NULL;
  guint64 magnitude;

  self->next += strlen (digits);
  if (!g_ascii_string_to_unsigned (digits, 10, 0, (guint64) G_MAXINT64 + negative, &magnitude,
                                   &cause))
    return intcode_source_fail (self, start,
                                cause->code == G_NUMBER_PARSER_ERROR_OUT_OF_BOUNDS
                                    ? _ ("“%s” does not fit in 64 bits")
                                    : _ ("“%s” is not a whole number"));
  *value = (gint64) (negative ? 0 - magnitude : magnitude);
  return TRUE;
}

static gboolean
read_symbol (IntcodeSource *self, gboolean needed, gint64 *value)
{
  const char *start = self->next;
  g_autofree char *name = intcode_source_accept_name (self);
  const gint64 *known = name != NULL ? g_hash_table_lookup (self->symbols, name) : NULL;

  *value = known != NULL ? *known : 0;
  if (name == NULL)
    return intcode_source_fail (self, start, _ ("A number or a name is missing here"));
  if (g_ascii_strcasecmp (name, "rb") == 0)
    return intcode_source_fail (self, start, _ ("“%s” can only come first inside brackets"));
  if (known != NULL || (self->first_pass && !needed))
    return TRUE;
  return intcode_source_fail (
      self, start, needed ? _ ("“%s” must be defined above this line") : _ ("“%s” is not defined"));
}

static gboolean
read_factor (IntcodeSource *self, gboolean needed, gint64 *value)
{
  gboolean negative = FALSE;

  for (char sign; (sign = intcode_source_peek (self)) == '-' || sign == '+'; self->next++)
    negative ^= sign == '-';
  if (g_ascii_isdigit (intcode_source_peek (self)))
    return read_number (self, negative, value);

  if (intcode_source_accept (self, '\'')
          ? !intcode_source_read_character (self, value) || !intcode_source_expect (self, '\'')
          : !read_symbol (self, needed, value))
    return FALSE;
  if (negative)
    *value = (gint64) (0 - (guint64) *value);
  return TRUE;
}

/* A sum of products. A factor takes its own sign, so subtraction needs no code. */
gboolean
intcode_source_read_expression (IntcodeSource *self, gboolean needed, gint64 *value)
{
  gboolean overflowed = FALSE;
  const char *start;

  intcode_source_peek (self);
  start = self->next;
  *value = 0;
  do
    {
      gint64 product = 1, factor = 0;

      do
        {
          if (!read_factor (self, needed, &factor))
            return FALSE;
          overflowed |= __builtin_mul_overflow (product, factor, &product);
        }
      while (intcode_source_accept (self, '*'));
      overflowed |= __builtin_add_overflow (*value, product, value);
    }
  while (intcode_source_accept (self, '+') || intcode_source_peek (self) == '-');

  return !overflowed || (self->first_pass && !needed) ||
         intcode_source_fail (self, start, _ ("This value does not fit in 64 bits"));
}
