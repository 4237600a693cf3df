/* The level that a listing gives under one guess at its words: which end is the top, which words
 * are one colour, and how much each bottle holds. */
#pragma once

#include "core/water/saved/listing.h"
#include "core/water/text/hints.h"

/* A listing with more different words than this is no level. */
#define WATER_MAX_TERMS 127

/* The different words of a listing, which it borrows. */
typedef struct
{
  const WaterListing *listing;
  guint count;
  guint total; /* of words, repeats included */
  const char *words[WATER_MAX_TERMS];
  guint8 first_spelling[WATER_MAX_TERMS]; /* the first term that differs only in case or spacing */
  guint8 terms[WATER_MAX_BOTTLES][WATER_MAX_LAYERS];
} WaterTerms;

typedef struct
{
  gboolean is_gap[WATER_MAX_TERMS];
  gboolean by_case;      /* "a" and "A" are two colours */
  gboolean one_capacity; /* even though some empty slots are spelled out */
} WaterGuess;

typedef struct
{
  WaterLevel level;
  guint n_colours;
  guint8 terms[WATER_MAX_COLOURS + 1]; /* by colour */
  gboolean top_first;
  gboolean shows_order;
  gboolean padded; /* the capacities were spelled out, not inferred */

  guint n_wrong;    /* colours; at least 1 unless the counts add up */
  guint n_floating; /* bottles with a colour above a gap */
  char *flaw;       /* the first reason, other than the counts, why this is no level */
  guint at_fault;   /* the bottle with that flaw */
} WaterFilling;

/* FALSE where there are too many different words. It passes over what is beyond the limits. */
gboolean water_filling_find_terms (WaterTerms *terms, const WaterListing *listing);

/* The caller frees the flaw. */
void water_filling_init (WaterFilling *self,
                         const WaterTerms *terms,
                         const WaterGuess *guess,
                         const WaterHints *hints);
