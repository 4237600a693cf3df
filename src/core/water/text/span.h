/* A run of tokens, such as a line or one bottle's text, and the ways to cut it into smaller ones.
 */
#pragma once

#include "core/water/text/context.h"

/* As separators, " " is any run of spaces, and this is a run of two or more. */
#define WATER_SPAN_WIDE_SPACE "\v"

/* The tokens are part of an array that closes with SOLVENT_TOKEN_END, so @end can be looked at. */
typedef struct
{
  const SolventToken *first;
  const SolventToken *end;
  const char *position; /* for errors: the start of its line */
} WaterSpan;

static inline guint
water_span_length (WaterSpan self)
{
  return self.end - self.first;
}

/* The span of a whole GArray of tokens. */
WaterSpan water_span_of (const GArray *tokens, const char *position);
/* The text, without white space at its ends. The caller frees it. */
char *water_span_to_text (WaterSpan self);
/* The same as a word. A string loses its quotes, and one with nothing in it is "-". */
const WaterWord *water_span_to_word (WaterSpan self, WaterContext *context);

/* The first token that is one of @signs, or NULL. */
const SolventToken *water_span_find (WaterSpan self, const char *signs);
/* The token after the "Bottle 3:", "3." or "A)" that the span starts with, or NULL. */
const SolventToken *water_span_skip_label (WaterSpan self);
/* The token after the "- " that the span starts with, or else its first. */
const SolventToken *water_span_skip_dash (WaterSpan self);
/* Whether the tokens at @token are "] [" or the like, as between two boxes. */
gboolean water_span_is_box_wall (WaterSpan self, const SolventToken *token);

/* A GArray of the WaterSpans between any of @separators, with those that have nothing in them. The
 * wall between two boxes counts as a "|". There are no more than a listing has room for. */
GArray *water_span_split (WaterSpan self, const char *separators);
/* The WaterWords between @separators, none blank. "light blue" is still one. */
GPtrArray *water_span_split_words (WaterSpan self, const char *separators, WaterContext *context);
