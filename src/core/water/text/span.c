#include "core/water/text/span.h"

#include "core/water/rules/colour-name.h"
#include "core/water/text/listing.h"

#define MAX_LABEL_BYTES 48

WaterSpan
water_span_of (const GArray *tokens, const char *position)
{
  const SolventToken *first = (const SolventToken *) tokens->data;

  return (WaterSpan){ first, first + tokens->len - 1, position };
}

static char *
spell (WaterSpan self, GString *text)
{
  for (const SolventToken *token = self.first; token < self.end; token++)
    {
      for (guint i = 0; token > self.first && i < token->n_spaces; i++)
        g_string_append_c (text, ' ');
      g_string_append_len (text, token->start, token->length);
    }
  return g_strstrip (text->str);
}

char *
water_span_to_text (WaterSpan self)
{
  GString *text = g_string_new (NULL);

  spell (self, text);
  return g_string_free (text, FALSE);
}

const WaterWord *
water_span_to_word (WaterSpan self, WaterContext *context)
{
  char *text = spell (self, g_string_truncate (context->scratch, 0));

  if (water_span_length (self) != 1 || self.first->kind != SOLVENT_TOKEN_STRING)
    return water_context_get_word (context, text);
  text[self.first->length - 1] = '\0';
  return water_context_get_word (context, text[1] != '\0' ? g_strstrip (text + 1) : "-");
}

const SolventToken *
water_span_find (WaterSpan self, const char *signs)
{
  for (const SolventToken *token = self.first; token < self.end; token++)
    if (solvent_lexer_is_sign (token, signs))
      return token;
  return NULL;
}

/* Whether the token after @token stands apart from it, or there is none. */
static gboolean
is_before_space (WaterSpan self, const SolventToken *token)
{
  return token + 1 == self.end || token[1].n_spaces > 0 || token[1].kind == '\t';
}

const SolventToken *
water_span_skip_label (WaterSpan self)
{
  const SolventToken *first = self.first, *token;
  gboolean numbered;

  while (first < self.end && first->kind == '\t')
    first++;
  for (token = first; token < self.end && token->start - first->start < MAX_LABEL_BYTES &&
                      (token->kind == SOLVENT_TOKEN_WORD || solvent_lexer_is_sign (token, "_#["));)
    token++;

  /* Without a number, a single letter has to tell the bottles apart: "A:", "tube_a =". */
  numbered = token < self.end && token->kind == SOLVENT_TOKEN_NUMBER;
  if (!numbered && (token == first || token[-1].length > 1 || token->n_spaces > 0))
    return NULL;
  token += numbered;
  while (token < self.end && token->kind == ']')
    token++;
  if (token == self.end)
    return NULL;

  if (token + 1 < self.end && token[1].kind == '>' && token[1].n_spaces == 0 &&
      (token->kind == '=' || (numbered && token->kind == '-')))
    return token + 2;
  if (solvent_lexer_is_sign (token, ":)=") ||
      (numbered && token->kind == '.' && is_before_space (self, token)))
    return token + 1;
  /* "Tube 1 - red", but not "a1 - -". */
  return numbered && token->kind == '-' && token->n_spaces > 0 && is_before_space (self, token) &&
                 first->kind == SOLVENT_TOKEN_WORD && first->length > 1
             ? token + 1
             : NULL;
}

const SolventToken *
water_span_skip_dash (WaterSpan self)
{
  return self.first +
         (water_span_length (self) > 1 && self.first->kind == '-' && self.first[1].n_spaces > 0);
}

gboolean
water_span_is_box_wall (WaterSpan self, const SolventToken *token)
{
  return token + 1 < self.end && solvent_lexer_is_sign (token, "])}>") &&
         solvent_lexer_is_sign (token + 1, "[({<");
}

GArray *
water_span_split (WaterSpan self, const char *separators)
{
  GArray *pieces = g_array_sized_new (FALSE, FALSE, sizeof (WaterSpan), 8);
  guint least_spaces = strchr (separators, ' ') != NULL                  ? 1
                       : g_str_equal (separators, WATER_SPAN_WIDE_SPACE) ? 2
                                                                         : G_MAXUINT;
  gboolean has_bar = strchr (separators, '|') != NULL;
  WaterSpan piece = { self.first, self.first, self.position };

  while (piece.end < self.end && pieces->len < WATER_MAX_LISTED)
    {
      guint skip = has_bar && water_span_is_box_wall (self, piece.end)
                       ? 2
                       : solvent_lexer_is_sign (piece.end, separators);

      if (skip > 0 || (piece.end > piece.first && piece.end->n_spaces >= least_spaces))
        {
          g_array_append_val (pieces, piece);
          piece.first = piece.end += skip;
        }
      else
        piece.end++;
    }
  return g_array_append_val (pieces, piece);
}

GPtrArray *
water_span_split_words (WaterSpan self, const char *separators, WaterContext *context)
{
  g_autoptr (GArray) array = water_span_split (self, separators);
  const WaterSpan *pieces = (const WaterSpan *) array->data;
  GPtrArray *words = g_ptr_array_sized_new (array->len);

  for (guint i = 0; i < array->len; i++)
    {
      const WaterWord *word = water_span_to_word (pieces[i], context), *next;

      if (i + 1 < array->len && !word->is_letter && water_colour_name_is_shade (word->text) &&
          (next = water_span_to_word (pieces[i + 1], context))->names_colour)
        {
          g_autofree char *name = g_strconcat (word->text, " ", next->text, NULL);

          word = water_context_get_word (context, name);
          i++;
        }
      if (*word->text != '\0')
        g_ptr_array_add (words, (gpointer) word);
    }
  return words;
}
