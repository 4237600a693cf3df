/* The level that a listing gives under one guess at its words: which end is the top, which words
 * are one colour, and how much each bottle holds. */
#pragma once

#include "core/water/text/listing.h"
#include "core/water/text/parse.h"

typedef struct
{
  gboolean is_gap[WATER_MAX_LISTED]; /* for each of the listing's words: it is an empty slot */
  gboolean by_case;                  /* "a" and "A" are two colours */
  gboolean one_capacity;             /* even though some empty slots are spelled out */
} WaterGuess;

/* The part of @guess->is_gap that is for one of the listing's bottles. */
const gboolean *
water_build_level_get_gaps (const WaterListing *listing, const WaterGuess *guess, guint bottle);

/* A parse that is yet to be rated. @listing is within the limits of a level. */
WaterParse *water_build_level (const WaterAttempt *attempt,
                               const WaterListing *listing,
                               const WaterGuess *guess);
