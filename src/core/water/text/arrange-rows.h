/* The last table of layouts: how the rows of a listing stand for bottles. */
#pragma once

#include "core/water/text/listing.h"
#include "core/water/text/parse.h"

/* The best parse of @rows in any arrangement, or NULL. */
WaterParse *water_arrange_rows (const WaterAttempt *attempt, const WaterListing *rows);
