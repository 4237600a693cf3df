#include "core/water/text/tokens.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

#define MAX_TOKENS 3000000 /* enough for WATER_MAX_LEVELS levels, a bottle an object */
#define MAX_MARKS 64       /* more than a bottle has slots, with commas between */

/* What stands before a token. */
typedef struct
{
  gboolean starts_line;
  gboolean stands_apart;   /* after white space, or after punctuation that ends a list */
  gboolean under_comment;  /* or at the top of the text */
  gboolean has_open_block; /* a block comment that never ends, so no later one does */
  guint depth;             /* of brackets */
} Place;

static gboolean
is_hex_colour (const char *p)
{
  gsize digits = strspn (p + 1, "0123456789abcdefABCDEF");

  return (digits == 3 || digits == 6 || digits == 8) && !g_ascii_isalpha (p[1 + digits]);
}

/* Not "#ff0000", the label "#1:", or empty slots as in "##ab" and "a # #". */
static gboolean
is_hash_comment (const char *p, const Place *place)
{
  const char *rest = p + strspn (p, "#"), *word = rest;

  while (word - rest < MAX_MARKS && *word != '\0' && strchr ("# \t,;", *word) != NULL)
    word++;
  if (*word == '\n' || *word == '\0')
    return place->starts_line && place->under_comment && word == p + 1;
  if (rest > p + 1)
    return *rest == ' ' && word == rest + 1;
  return !is_hex_colour (p) && !g_ascii_isdigit (*rest) && *rest != ',' && *rest != ';';
}

static gboolean
is_line_comment (const char *p, const Place *place, WaterComments comments)
{
  gboolean unsure = comments == WATER_COMMENTS_ALL;

  if (unsure && !place->under_comment && strncmp (p, "# #", 3) == 0)
    return FALSE;
  if (place->starts_line && (strncmp (p, "# ", 2) == 0 || strncmp (p, "//", 2) == 0))
    return TRUE;
  if (!unsure || !place->stands_apart)
    return FALSE;
  if (*p == '#' || *p == '/')
    return *p == '#' ? is_hash_comment (p, place) : p[1] == '/';
  /* Prolog, Haskell and Lisp. Their marks also separate bottles, so a word has to follow. */
  if (*p != '%' && p[1] != *p && (*p != ';' || !place->starts_line))
    return FALSE;
  p += strspn (p, "%-;");
  return (place->depth > 0 || place->starts_line) && *p == ' ' && g_ascii_isalpha (p[1]) &&
         g_ascii_isalpha (p[2]) && g_ascii_isalpha (p[3]);
}

/* The end of the comment that starts at @p, or NULL. */
static const char *
skip_comment (const char *p, Place *place, WaterComments comments)
{
  const char *end;

  if (p[0] != '/' || p[1] != '*' || place->has_open_block)
    return is_line_comment (p, place, comments) ? p + strcspn (p, "\n") : NULL;
  end = strstr (p + 2, "*/");
  place->has_open_block = end == NULL;
  return end != NULL ? end + 2 : NULL;
}

static void
read_comment (WaterContext *context, const char *start, const char *end, WaterHeader *header)
{
  g_autofree char *comment = g_strndup (start, end - start);
  char *words = g_strstrip (comment + strspn (comment, "#/* "));

  water_header_take_order (header, words);
  if (header->order_comment == NULL && water_order_is_stated (header->order))
    header->order_comment = start;
  if (!water_context_spend (context, 50 + 4 * (end - start)) || !g_str_has_prefix (words, "rule:"))
    return;
  header->has_rule = TRUE;
  if (!water_level_rule_from_string (g_strchug (words + strlen ("rule:")), &header->rule))
    solvent_error_set_at (&context->error, SOLVENT_ERROR_BAD_INPUT, context->text, start,
                          _ ("The rule must be “water”, “ball” or “drain”"));
}

static void
move_past (Place *place, const SolventToken *token)
{
  place->depth += solvent_lexer_is_sign (token, "[({");
  place->depth -= place->depth > 0 && solvent_lexer_is_sign (token, "])}");
  place->under_comment &= token->kind == '\n' || token->kind == '\t';
  place->starts_line = token->kind == '\n' || (place->starts_line && token->kind == '\t');
  place->stands_apart = solvent_lexer_is_sign (token, "\n\t[]{})=") ||
                        (place->depth > 0 && (token->kind == ',' || *token->start == '"'));
}

GArray *
water_tokens_new (WaterContext *context,
                  const char *text,
                  WaterComments comments,
                  WaterHeader *header,
                  gboolean *has_unsure)
{
  GArray *tokens = g_array_sized_new (FALSE, FALSE, sizeof (SolventToken), 16);
  SolventLexer lexer = solvent_lexer_start (text, SOLVENT_LEXER_STRINGS);
  Place place = { .starts_line = TRUE, .stands_apart = TRUE, .under_comment = TRUE };

  while (solvent_lexer_next (&lexer) && water_context_spend (context, 6 + lexer.token.length / 4))
    {
      SolventToken token = lexer.token;
      const char *end = NULL;

      place.stands_apart |= token.n_spaces > 0;
      if (comments != WATER_COMMENTS_NONE && solvent_lexer_is_sign (&token, "#/%-;"))
        {
          end = skip_comment (token.start, &place, comments);
          *has_unsure |= end != skip_comment (token.start, &place, WATER_COMMENTS_SURE);
        }
      if (end != NULL)
        {
          read_comment (context, token.start, end, header);
          place.under_comment = TRUE;
          lexer.at = end;
          continue;
        }
      if (tokens->len == MAX_TOKENS)
        solvent_error_set (&context->error, SOLVENT_ERROR_BAD_INPUT,
                           _ ("This is too long to be a level"));
      if (token.kind == 0x2502) /* the upright of a drawn box */
        token.kind = '|';
      g_array_append_val (tokens, token);
      move_past (&place, &token);
    }
  lexer.token.kind = SOLVENT_TOKEN_END;
  return g_array_append_val (tokens, lexer.token);
}
