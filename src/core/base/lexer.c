#include "core/base/lexer.h"

#define DIGITS "0123456789"

gsize
solvent_lexer_measure_escape (const char *text)
{
  static const char *const starts[] = { "\x1b[",    "\\x1b[",   "\\x1B[", "\\033[", "\\e[",
                                        "\\u001b[", "\\u001B[", "^[[",    "␛[" };

  if (*text != '\x1b' && *text != '\\' && *text != '^' && *text != *"␛")
    return 0;
  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    if (strncmp (text, starts[i], strlen (starts[i])) == 0)
      {
        const char *end = text + strlen (starts[i]);

        end += strspn (end, DIGITS ";?");
        return g_ascii_isalpha (*end) ? end + 1 - text : 0;
      }
  return 0;
}

/* The end of the string that starts at @p, or NULL. Only one in triple quotes or backticks goes on
 * past its line. */
static const char *
skip_string (const char *p)
{
  const char quote = *p, triple[] = { quote, quote, quote, '\0' };
  const char *close = p[1] == quote && p[2] == quote ? strstr (p + 3, triple) : NULL;

  if (close != NULL)
    return close + 3;
  /* An apostrophe, or Lisp's quote, has no end, or one in the middle of a word. */
  for (p++; *p != '\0' && (*p != '\n' || quote == '`'); p++)
    if (*p == quote)
      return quote == '\'' && (g_ascii_isalnum (p[1]) || p[1] == '(') ? NULL : p + 1;
    else if (*p == '\\' && (p[1] == '\\' || p[1] == quote))
      p++;
  return NULL;
}

static const char *
skip_digits (const char *p)
{
  while (g_ascii_isdigit (*p))
    p++;
  return p;
}

static const char *
skip_number (const char *p, gboolean decimals)
{
  const char *exponent;

  p = skip_digits (p);
  if (decimals && *p == '.' && g_ascii_isdigit (p[1]))
    p = skip_digits (p + 1);
  else if (!decimals || *p != 'e' || p[1] != '-') /* "3e4" may be directions */
    return p;
  if (*p != 'e' && *p != 'E')
    return p;
  exponent = p + 1 + (p[1] == '+' || p[1] == '-');
  return g_ascii_isdigit (*exponent) ? skip_digits (exponent) : p;
}

static gboolean
is_letter (const char *p)
{
  return (guchar) *p < 128 ? g_ascii_isalpha (*p) : g_unichar_isalpha (g_utf8_get_char (p));
}

static const char *
skip_word (const char *p, gboolean camel_case)
{
  do
    p = g_utf8_next_char (p);
  while (is_letter (p) && !(camel_case && g_ascii_isupper (*p) && g_ascii_islower (p[-1])));
  return p;
}

SolventLexer
solvent_lexer_start (const char *text, SolventLexerFlags flags)
{
  return (SolventLexer){ text, text, flags };
}

gboolean
solvent_lexer_next (SolventLexer *self)
{
  const char *p = self->at, *end;
  guint n_spaces = 0, kind;
  gsize escape = 0;

  while (*p == ' ' || (escape = solvent_lexer_measure_escape (p)) > 0)
    {
      n_spaces += *p == ' ';
      p += *p == ' ' ? 1 : escape;
    }

  if (g_ascii_isdigit (*p))
    {
      kind = SOLVENT_TOKEN_NUMBER;
      end = skip_number (p, self->flags & SOLVENT_LEXER_DECIMALS);
    }
  else if (is_letter (p))
    {
      kind = SOLVENT_TOKEN_WORD;
      end = skip_word (p, self->flags & SOLVENT_LEXER_CAMEL_CASE);
    }
  else if (self->flags & SOLVENT_LEXER_STRINGS && (*p == '"' || *p == '\'' || *p == '`') &&
           (p != self->at || p == self->text || (!g_ascii_isalnum (p[-1]) && p[-1] != '\\')) &&
           (end = skip_string (p)) != NULL)
    kind = SOLVENT_TOKEN_STRING;
  else
    {
      kind = (guchar) *p < 128 ? (gunichar) *p : g_utf8_get_char (p);
      end = *p != '\0' ? g_utf8_next_char (p) : p;
    }

  self->token = (SolventToken){ p, end - p, kind, MIN (n_spaces, G_MAXUINT8) };
  self->at = end;
  return kind != SOLVENT_TOKEN_END;
}

gboolean
solvent_lexer_is_among (const SolventToken *token, const char *words)
{
  char lower[32];

  if (token->length == 0 || token->length >= sizeof lower)
    return FALSE;
  for (guint i = 0; i < token->length; i++)
    {
      char c = token->start[i];

      if (c == ' ')
        return FALSE;
      lower[i] = (char) (g_ascii_isupper (c) ? c - 'A' + 'a' : c);
    }
  lower[token->length] = '\0';

  for (const char *p = strstr (words, lower); p != NULL; p = strstr (p + 1, lower))
    if ((p == words || p[-1] == ' ') && (p[token->length] == ' ' || p[token->length] == '\0'))
      return TRUE;
  return FALSE;
}

/* The value of the "\uXXXX" at @p, or 0. */
static gunichar
read_code_unit (const char *p)
{
  gunichar unit = 0;

  if (p[0] != '\\' || p[1] != 'u')
    return 0;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (p[i]))
        return 0;
      unit = unit << 4 | g_ascii_xdigit_value (p[i]);
    }
  return unit;
}

/* Appends what the escape at @p stands for, and returns its length; or 0. */
static gsize
unescape (const char *p, GString *plain)
{
  static const char letters[] = "ntrbf/\\\"'", meanings[] = "\n\t\r\b\f/\\\"'";
  const char *letter = strchr (letters, p[1]);
  gunichar unit = read_code_unit (p), low = unit >> 10 == 0x36 ? read_code_unit (p + 6) : 0;
  gboolean is_pair = low >> 10 == 0x37;

  if (letter != NULL)
    {
      g_string_append_c (plain, meanings[letter - letters]);
      return 2;
    }
  if (unit == 0 || (!is_pair && !g_unichar_validate (unit)))
    return 0;
  g_string_append_unichar (plain,
                           is_pair ? 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff)) : unit);
  return is_pair ? 12 : 6;
}

const char *
solvent_lexer_unquote (const SolventToken *string, GString *plain)
{
  const char *p = string->start, *bad = NULL, *end;
  gsize quote = string->length > 2 && p[1] == *p ? 3 : 1;

  end = p + string->length - quote;
  for (p += quote; p < end;)
    {
      const char *escape = memchr (p, '\\', end - p);
      gsize length;

      g_string_append_len (plain, p, (escape != NULL ? escape : end) - p);
      if (escape == NULL)
        break;
      if ((length = unescape (escape, plain)) == 0)
        {
          g_string_append_c (plain, '\\');
          bad = bad != NULL ? bad : escape;
        }
      p = escape + MAX (length, 1);
    }
  return bad;
}
