/* The words that Solvent knows in levels and in lists of moves, other than the names of colours.
 * Case does not count. */
#pragma once

#include "core/base/lexer.h"

typedef enum
{
  WATER_MEANING_BOTTLE,
  WATER_MEANING_BOTTLES,
  WATER_MEANING_SLOT,       /* what else may follow "empty" */
  WATER_MEANING_EMPTY,      /* in any language */
  WATER_MEANING_EMPTY_MARK, /* often chosen for an empty slot, but it may be a colour */
  WATER_MEANING_FALSE,
  WATER_MEANING_HEADING,
  WATER_MEANING_BALLS,
  WATER_MEANING_LIQUID,
  WATER_MEANING_MOVES, /* a list of them may follow */
  WATER_MEANING_FROM,
  WATER_MEANING_TO,
  WATER_MEANING_NUMBER, /* it may stand before a bottle's number */
  WATER_MEANING_INSTRUCTION,
} WaterMeaning;

/* What stands under a key in a file. */
typedef enum
{
  WATER_KEY_UNKNOWN, /* so it may be a rule */
  WATER_KEY_HARMLESS,
  WATER_KEY_LOOKALIKE, /* it may look like a level, and is none: a solution, a goal */
  WATER_KEY_CONTENTS,  /* a bottle's layers */
  WATER_KEY_SETTINGS,  /* more keys */
  WATER_KEY_RULE,
  WATER_KEY_ORDER,
  WATER_KEY_CAPACITY,
  WATER_KEY_BOTTLES,
  WATER_KEY_EMPTY_BOTTLES,
} WaterKey;

gboolean water_vocabulary_token_means (const SolventToken *token, WaterMeaning meaning);
gboolean water_vocabulary_means (const char *word, WaterMeaning meaning);

/* Whether @name says "empty", as "(empty)", "EMPTY_TUBE" and "leer" do. */
gboolean water_vocabulary_says_empty (const char *name);
/* Whether it may stand for an empty slot, as "x", "***" and "air" may. */
gboolean water_vocabulary_looks_empty (const char *name);
/* Goes by the words of @key, so "tubeSize", "TUBE_SIZE" and "size of tubes" are the same. */
WaterKey water_vocabulary_classify_key (const char *key);
/* Whether a number that goes with @words may limit the moves: "maxMoves", but not "minMoves". */
gboolean water_vocabulary_may_limit_moves (const char *words);
/* Whether @word is a whole number of up to four digits. @number may be NULL. */
gboolean water_vocabulary_read_number (const char *word, guint *number);
