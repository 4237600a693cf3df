/* json-glib 1.6 overflows its stack on deep nesting, wraps large integers, cuts strings at \u0000,
 * reads 010 as octal and ignores whatever follows the first value. So the grammar is checked here
 * first. What people paste from Python or JavaScript (single quotes, None, comments, a last comma)
 * is rewritten as strict JSON on the way. */
#include "core/base/json-validate.h"

#include "core/base/error.h"
#include "core/base/lexer.h"
#include "core/base/limits.h"

#include <glib/gi18n.h>

typedef struct
{
  SolventLexer lexer;
  GString *out;
  GString *plain; /* the inside of the last string */
  guint n_values;
  GError **error;
} Validator;

static gboolean copy_value (Validator *self, guint depth);

static gboolean
refuse_at (Validator *self, const char *position, const char *cause)
{
  return solvent_error_set_at (self->error, SOLVENT_ERROR_BAD_INPUT, self->lexer.text, position,
                               "%s", *position == '\0' ? _ ("The JSON is cut off here") : cause);
}

static gboolean
refuse (Validator *self, const char *cause)
{
  return refuse_at (self, self->lexer.token.start, cause);
}

/* Moves to the next token that is neither white space nor in a comment. */
static void
advance (Validator *self)
{
  while (solvent_lexer_next (&self->lexer))
    {
      const char *p = self->lexer.token.start, *end;

      if (p[0] == '/' && p[1] == '/')
        self->lexer.at = p + strcspn (p, "\n");
      else if (p[0] == '/' && p[1] == '*' && (end = strstr (p + 2, "*/")) != NULL)
        self->lexer.at = end + 2;
      else if (!g_ascii_isspace (*p))
        return;
    }
}

static gboolean
copy_string (Validator *self)
{
  const SolventToken *token = &self->lexer.token;
  const char *bad;

  if (token->kind != SOLVENT_TOKEN_STRING)
    return refuse_at (self, token->start + strcspn (token->start, "\n"),
                      _ ("A closing quotation mark is missing"));
  if ((bad = solvent_lexer_unquote (token, g_string_truncate (self->plain, 0))) != NULL)
    return refuse_at (self, bad, _ ("This escape does not stand for a character"));

  g_string_append_c (self->out, '"');
  for (const char *p = self->plain->str; *p != '\0'; p++)
    if (*p == '"' || *p == '\\' || (guchar) *p < ' ')
      {
        g_string_append (self->out, "\\u00");
        g_string_append_c (self->out, (char) ('0' + *p / 16));
        g_string_append_c (self->out, "0123456789abcdef"[*p % 16]);
      }
    else
      g_string_append_c (self->out, *p);
  g_string_append_c (self->out, '"');
  return TRUE;
}

/* A number, or a word such as "null". It runs up to the next separator. */
static gboolean
copy_bare (Validator *self)
{
  const char *start = self->lexer.token.start;
  gsize length = strcspn (start, " \t\n,:[]{}/\x1b");
  g_autofree char *word = g_strndup (start, MIN (length, 40));
  const char *whole = word + (*word == '-'), *rest = whole + strspn (whole, "0123456789");
  char *end = NULL, plain[G_ASCII_DTOSTR_BUF_SIZE];

  self->lexer.at = start + length;
  if (g_str_equal (word, "null") || g_str_equal (word, "None"))
    g_string_append (self->out, "null");
  else if (g_str_equal (word, "true") || g_str_equal (word, "false"))
    g_string_append (self->out, word);
  else if (rest == whole)
    return refuse (self, _ ("A JSON value was expected; text needs quotation marks"));
  else if (*whole == '0' && rest > whole + 1)
    return refuse (self, _ ("A JSON number may not start with 0"));
  else if (*rest == '\0')
    {
      if (!g_ascii_string_to_signed (word, 10, -G_MAXINT64, G_MAXINT64, NULL, NULL))
        return refuse (self, _ ("This number does not fit in 64 bits"));
      g_string_append (self->out, word);
    }
  else
    {
      double value = g_ascii_strtod (word, &end);

      if ((gsize) (end - word) != length || strchr (".eE", *rest) == NULL || ABS (value) > 1e15)
        return refuse (self, _ ("This is not a number that Solvent can use"));
      g_string_append (self->out, g_ascii_formatd (plain, sizeof plain, "%.9f", value));
    }
  return TRUE;
}

static gboolean
is_quote (const Validator *self)
{
  return *self->lexer.token.start == '"' || *self->lexer.token.start == '\'';
}

static gboolean
copy_key (Validator *self, GHashTable *keys)
{
  if (!is_quote (self))
    return refuse (self, _ ("A key in quotation marks was expected"));
  if (!copy_string (self))
    return FALSE;
  if (!g_hash_table_add (keys, g_strdup (self->plain->str)))
    return refuse (self, _ ("This key is given twice"));

  advance (self);
  if (self->lexer.token.kind != ':')
    return refuse (self, _ ("A colon was expected"));
  g_string_append_c (self->out, ':');
  advance (self);
  return TRUE;
}

static gboolean
copy_container (Validator *self, guint depth)
{
  const SolventToken *token = &self->lexer.token;
  guint close = token->kind == '{' ? '}' : ']';
  g_autoptr (GHashTable) keys = NULL;

  if (depth > SOLVENT_MAX_JSON_DEPTH)
    return solvent_error_set_at (
        self->error, SOLVENT_ERROR_TOO_LARGE, self->lexer.text, token->start,
        _ ("The JSON is nested deeper than the limit of %d levels"), SOLVENT_MAX_JSON_DEPTH);
  if (close == '}')
    keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_string_append_c (self->out, *token->start);
  advance (self);
  while (token->kind != close)
    {
      if ((keys != NULL && !copy_key (self, keys)) || !copy_value (self, depth))
        return FALSE;
      if (token->kind == close)
        break;
      if (token->kind != ',')
        return refuse (self, _ ("A comma or a closing bracket was expected"));
      advance (self);
      if (token->kind != close)
        g_string_append_c (self->out, ',');
    }
  g_string_append_c (self->out, *token->start);
  return TRUE;
}

/* Ends on the token after the value. */
static gboolean
copy_value (Validator *self, guint depth)
{
  const SolventToken *token = &self->lexer.token;
  gboolean valid;

  if (++self->n_values > SOLVENT_MAX_JSON_VALUES)
    return solvent_error_set_at (
        self->error, SOLVENT_ERROR_TOO_LARGE, self->lexer.text, token->start,
        _ ("The JSON holds more than the limit of %d values"), SOLVENT_MAX_JSON_VALUES);

  if (token->kind == '[' || token->kind == '{')
    valid = copy_container (self, depth + 1);
  else
    valid = is_quote (self) ? copy_string (self) : copy_bare (self);
  if (valid)
    advance (self);
  return valid;
}

char *
solvent_json_validate (const char *text, GError **error)
{
  g_autoptr (GString) plain = g_string_new (NULL);
  Validator self = { solvent_lexer_start (text, SOLVENT_LEXER_STRINGS), g_string_new (NULL), plain,
                     .error = error };
  gboolean valid;

  advance (&self);
  valid = copy_value (&self, 0);
  if (valid && self.lexer.token.kind != SOLVENT_TOKEN_END)
    valid = refuse (&self, _ ("There is more text after the end of the JSON"));
  return g_string_free (self.out, !valid);
}
