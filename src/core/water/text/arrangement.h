/* How the rows of a listing stand for bottles: as they are, after a tag, as columns, or all run
 * together in one long list. */
#pragma once

#include "core/water/text/meaning.h"

/* The best reading of @rows in any arrangement, or NULL. @trust is for the rows as they are. */
WaterReading *
water_arrangement_read (const WaterListing *rows, const WaterHints *hints, WaterTrust trust);
