/* json-glib 1.6 overflows its stack on deep nesting, wraps large integers, cuts strings at \u0000,
 * reads 010 as octal and ignores whatever follows the first value. So the grammar is checked here
 * first. What people paste from Python or JavaScript (single quotes, None, comments, a last comma)
 * is rewritten as strict JSON on the way. */
#include "core/base/json-validate.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *text;
  const char *at;
  GString *out;
  guint n_values;
  GError **error;
} Screen;

static gboolean screen_value (Screen *s, guint depth);

static gboolean
refuse (Screen *s, const char *cause)
{
  return solvent_error_set_at (s->error, SOLVENT_ERROR_BAD_INPUT, s->text, s->at, "%s",
                               *s->at == '\0' ? _ ("The JSON is cut off here") : cause);
}

static void
skip_space (Screen *s)
{
  for (;;)
    {
      const char *end;

      while (g_ascii_isspace (*s->at))
        s->at++;
      if (s->at[0] == '/' && s->at[1] == '/')
        s->at += strcspn (s->at, "\n");
      else if (s->at[0] == '/' && s->at[1] == '*' && (end = strstr (s->at + 2, "*/")) != NULL)
        s->at = end + 2;
      else
        return;
    }
}

/* The code unit of a \uXXXX escape at @p, or -1. */
static int
read_code_unit (const char *p)
{
  int unit = 0;

  if (p[0] != '\\' || p[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (p[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (p[i]);
    }
  return unit;
}

static gboolean
screen_escape (Screen *s)
{
  int unit = read_code_unit (s->at);
  int length = 0;

  if (s->at[1] == '\'' || s->at[1] == '/')
    {
      g_string_append_c (s->out, s->at[1]);
      s->at += 2;
      return TRUE;
    }

  if (s->at[1] != '\0' && strchr ("\"\\bfnrt", s->at[1]) != NULL)
    length = 2;
  else if (unit > 0 && (unit & 0xf800) != 0xd800)
    length = 6;
  else if ((unit & 0xfc00) == 0xd800 && (read_code_unit (s->at + 6) & 0xfc00) == 0xdc00)
    length = 12;
  else
    return refuse (s, _ ("This escape does not stand for a character"));

  g_string_append_len (s->out, s->at, length);
  s->at += length;
  return TRUE;
}

static gboolean
screen_string (Screen *s)
{
  char quote = *s->at++;

  g_string_append_c (s->out, '"');
  while (*s->at != quote)
    {
      if (*s->at == '\0' || *s->at == '\n')
        return refuse (s, _ ("A closing quotation mark is missing"));

      if (*s->at == '\\')
        {
          if (!screen_escape (s))
            return FALSE;
        }
      else if (*s->at == '"' || (guchar) *s->at < ' ')
        g_string_append_printf (s->out, "\\u%04x", *s->at++);
      else
        g_string_append_c (s->out, *s->at++);
    }
  s->at++;
  g_string_append_c (s->out, '"');
  return TRUE;
}

static gboolean
screen_word (Screen *s)
{
  static const char digits[] = "0123456789";
  gsize length = strcspn (s->at, " \t\n,:[]{}/");
  g_autofree char *word = g_strndup (s->at, MIN (length, 40));
  const char *whole = word + (*word == '-');
  const char *rest = whole + strspn (whole, digits);
  char *end = NULL;

  if (g_str_equal (word, "null") || g_str_equal (word, "None"))
    g_string_append (s->out, "null");
  else if (g_str_equal (word, "true") || g_str_equal (word, "false"))
    g_string_append (s->out, word);
  else if (rest == whole)
    return refuse (s, _ ("A JSON value was expected; text needs quotation marks"));
  else if (*whole == '0' && rest > whole + 1)
    return refuse (s, _ ("A JSON number may not start with 0"));
  else if (*rest == '\0')
    {
      if (!g_ascii_string_to_signed (word, 10, -G_MAXINT64, G_MAXINT64, NULL, NULL))
        return refuse (s, _ ("This number does not fit in 64 bits"));
      g_string_append (s->out, word);
    }
  else
    {
      char plain[G_ASCII_DTOSTR_BUF_SIZE];
      double value = g_ascii_strtod (word, &end);

      if (end != word + length || strchr (".eE", *rest) == NULL || ABS (value) > 1e15)
        return refuse (s, _ ("This is not a number that Solvent can use"));
      g_string_append (s->out, g_ascii_formatd (plain, sizeof plain, "%.9f", value));
    }
  s->at += length;
  return TRUE;
}

static gboolean
screen_key (Screen *s, GHashTable *keys)
{
  const char *start = s->at;
  gsize offset = s->out->len;

  if (*s->at != '"' && *s->at != '\'')
    return refuse (s, _ ("A key in quotation marks was expected"));
  if (!screen_string (s))
    return FALSE;
  if (!g_hash_table_add (keys, g_strdup (s->out->str + offset)))
    {
      s->at = start;
      return refuse (s, _ ("This key is given twice"));
    }

  skip_space (s);
  if (*s->at != ':')
    return refuse (s, _ ("A colon was expected"));
  g_string_append_c (s->out, *s->at++);
  return TRUE;
}

static gboolean
screen_container (Screen *s, guint depth)
{
  char close = *s->at == '{' ? '}' : ']';
  g_autoptr (GHashTable) keys = NULL;

  if (depth > SOLVENT_MAX_JSON_DEPTH)
    return solvent_error_set_at (s->error, SOLVENT_ERROR_TOO_LARGE, s->text, s->at,
                                 _ ("The JSON is nested deeper than the limit of %d levels"),
                                 SOLVENT_MAX_JSON_DEPTH);
  if (close == '}')
    keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_string_append_c (s->out, *s->at++);
  skip_space (s);
  while (*s->at != close)
    {
      if ((keys != NULL && !screen_key (s, keys)) || !screen_value (s, depth))
        return FALSE;
      if (*s->at == close)
        break;
      if (*s->at != ',')
        return refuse (s, _ ("A comma or a closing bracket was expected"));
      s->at++;
      skip_space (s);
      if (*s->at != close)
        g_string_append_c (s->out, ',');
    }
  g_string_append_c (s->out, *s->at++);
  return TRUE;
}

static gboolean
screen_value (Screen *s, guint depth)
{
  gboolean valid;

  skip_space (s);
  if (++s->n_values > SOLVENT_MAX_JSON_VALUES)
    return solvent_error_set_at (s->error, SOLVENT_ERROR_TOO_LARGE, s->text, s->at,
                                 _ ("The JSON holds more than the limit of %d values"),
                                 SOLVENT_MAX_JSON_VALUES);

  if (*s->at == '[' || *s->at == '{')
    valid = screen_container (s, depth + 1);
  else if (*s->at == '"' || *s->at == '\'')
    valid = screen_string (s);
  else
    valid = screen_word (s);

  if (valid)
    skip_space (s);
  return valid;
}

char *
solvent_json_validate (const char *text, GError **error)
{
  Screen s = { .text = text, .at = text, .out = g_string_new (NULL), .error = error };
  gboolean valid = screen_value (&s, 0);

  if (valid && *s.at != '\0')
    valid = refuse (&s, _ ("There is more text after the end of the JSON"));
  return g_string_free (s.out, !valid);
}
