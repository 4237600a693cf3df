#include "core/water/text/comments.h"

#include "core/base/error.h"
#include "core/water/text/words.h"

#include <glib/gi18n.h>

#define MAX_MARKS 64 /* more than a bottle has slots, with commas between */

typedef struct
{
  gboolean starts_line; /* only space stands before it */
  gboolean after_space; /* or after punctuation that ends a list */
  gboolean in_brackets;
  gboolean under_comment; /* or at the top of the text */
} Place;

static gboolean
is_hex_colour (const char *p)
{
  gsize digits = 0;

  while (g_ascii_isxdigit (p[1 + digits]))
    digits++;
  return (digits == 3 || digits == 6 || digits == 8) && !g_ascii_isalpha (p[1 + digits]);
}

/* Not "#ff0000", the label "#1:", or empty slots as in "##ab" and "a # #". */
static gboolean
is_hash_comment (const char *p, Place place)
{
  const char *rest = p + strspn (p, "#");
  const char *word = rest;

  while (word - rest < MAX_MARKS && *word != '\0' && strchr ("# \t,;", *word) != NULL)
    word++;
  if (*word == '\n' || *word == '\0')
    return place.starts_line && place.under_comment && word == rest && rest == p + 1;
  if (rest > p + 1)
    return *rest == ' ' && word == rest + 1;
  return !is_hex_colour (p) && !g_ascii_isdigit (*rest) && *rest != ',' && *rest != ';';
}

static gboolean
is_comment (const char *p, Place place, gboolean unsure)
{
  if (unsure && !place.under_comment && g_str_has_prefix (p, "# #"))
    return FALSE;
  if (place.starts_line && (g_str_has_prefix (p, "# ") || (p[0] == '/' && p[1] == '/')))
    return TRUE;
  if (!unsure || !place.after_space)
    return FALSE;
  if (*p == '#')
    return is_hash_comment (p, place);
  if (*p == '/')
    return p[1] == '/';
  /* Prolog, Haskell and Lisp. */
  if (*p == '%' || (p[0] == '-' && p[1] == '-') ||
      (p[0] == ';' && (p[1] == ';' || place.starts_line)))
    {
      p += strspn (p, "%-;");
      return (place.in_brackets || place.starts_line) && *p == ' ' && g_ascii_isalpha (p[1]) &&
             g_ascii_isalpha (p[2]) && g_ascii_isalpha (p[3]);
    }
  return FALSE;
}

static gboolean
read_comment (
    const char *text, const char *start, const char *end, WaterHints *hints, GError **error)
{
  g_autofree char *comment = g_strndup (start, end - start);
  char *words = g_strstrip (comment + strspn (comment, "#/* "));

  water_hints_take_order (hints, words);
  if (g_str_has_prefix (words, "rule:") &&
      !water_level_rule_from_string (g_strchug (words + strlen ("rule:")), &hints->rule))
    return solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, text, start,
                                 _ ("The rule must be “water”, “ball” or “drain”"));
  return TRUE;
}

gboolean
water_comments_blank (char *text, gboolean unsure, WaterHints *hints, GError **error)
{
  Place place = { .starts_line = TRUE, .after_space = TRUE, .under_comment = TRUE };
  gboolean blocks_end = TRUE;
  int depth = 0;

  for (char *p = text; *p != '\0'; p++)
    {
      const char *end = NULL, *quote = NULL;

      place.in_brackets = depth > 0;
      if (p[0] == '/' && p[1] == '*' && blocks_end)
        {
          end = strstr (p + 2, "*/");
          blocks_end = end != NULL;
          end = end != NULL ? end + 2 : NULL;
        }
      else if (strchr ("#/%-;", *p) != NULL && is_comment (p, place, unsure))
        end = p + strcspn (p, "\n");
      else if ((place.after_space || depth > 0) && (p == text || p[-1] != '\\'))
        quote = water_words_find_closing_quote (p);

      if (end != NULL)
        {
          if (!read_comment (text, p, end, hints, error))
            return FALSE;
          for (char *q = p; q < end; q++)
            *q = *q == '\n' ? '\n' : q == p || q[-1] == '\n' ? WATER_COMMENT_MARK : ' ';
          place.under_comment = TRUE;
          p += end - p - 1;
          continue;
        }
      p += quote != NULL ? quote - p : 0;
      depth += (strchr ("[({", *p) != NULL) - (depth > 0 && strchr ("])}", *p) != NULL);
      place.under_comment &= g_ascii_isspace (*p);
      place.starts_line = *p == '\n' || (place.starts_line && g_ascii_isspace (*p));
      place.after_space = g_ascii_isspace (*p) || strchr ("[]{})=", *p) != NULL ||
                          (depth > 0 && (*p == ',' || *p == '"'));
    }
  return TRUE;
}
