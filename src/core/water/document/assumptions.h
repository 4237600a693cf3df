/* What was assumed in reading a level from text. A plain value; all zero where nothing was. */
#pragma once

#include <glib.h>

/* The gravest first. */
typedef enum
{
  WATER_NOTE_NO_EMPTY_BOTTLE,
  WATER_NOTE_IGNORED_KEYS,
  WATER_NOTE_SKIPPED_LINE,
  WATER_NOTE_EMPTY_WORD,
  WATER_NOTE_IGNORED_CASE,
  WATER_NOTE_ADDED_BOTTLES,
  WATER_NOTE_ONE_LIST,
  WATER_NOTE_COLUMNS,
  WATER_NOTE_BOTTOM_FIRST,
  WATER_NOTE_LOST_STEP,
  WATER_N_NOTES,
} WaterNote;

#define WATER_MAX_NOTED_KEYS 5

/* A few of the user's characters, printable. */
typedef char WaterQuote[64];

typedef struct
{
  guint set;       /* a bit for each WaterNote */
  guint n_added;   /* empty bottles that were counted, but not listed */
  WaterQuote word; /* that was taken for an empty slot */
  WaterQuote line; /* the first that was skipped */
  guint n_keys;    /* one more than the most, where some found no room */
  WaterQuote keys[WATER_MAX_NOTED_KEYS];
} WaterAssumptions;

gboolean water_assumptions_has (const WaterAssumptions *self, WaterNote note);
void water_assumptions_add (WaterAssumptions *self, WaterNote note);
void water_assumptions_remove (WaterAssumptions *self, WaterNote note);

/* The notes that quote the file. */
void water_assumptions_add_word (WaterAssumptions *self, const char *word);
void water_assumptions_add_line (WaterAssumptions *self, const char *line);
void water_assumptions_add_key (WaterAssumptions *self, const char *key);
void water_assumptions_add_keys_of (WaterAssumptions *self, const WaterAssumptions *other);

/* "bottom-first" and so on, as in the command line's JSON. */
const char *water_assumptions_get_code (WaterNote note);
/* A sentence with no full stop, which the caller frees. */
char *water_assumptions_describe (const WaterAssumptions *self, WaterNote note);
