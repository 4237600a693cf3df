/* What the words of a listing mean. */
#pragma once

#include "core/water/saved/listing.h"
#include "core/water/text/hints.h"
#include "core/water/text/reading.h"

/* How much the way in which a text was cut into a listing can be trusted; the most first. */
typedef enum
{
  WATER_TRUST_SURE,  /* brackets mark each bottle, and its layers */
  WATER_TRUST_PLAIN, /* it is the obvious way to cut lines */
  WATER_TRUST_LOOSE, /* it is one way among many, so only a usual level bears it out */
  WATER_TRUST_WILD,  /* almost any text can be cut so: each colour must fill just one bottle */
} WaterTrust;

/* The best reading of @listing, or NULL where it is nothing like a level. */
WaterReading *
water_meaning_find (const WaterListing *listing, const WaterHints *hints, WaterTrust trust);
