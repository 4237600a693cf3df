/* Finds which words of a listing are gaps, that is empty slots, and which are colours. */
#pragma once

#include "core/water/text/listing.h"
#include "core/water/text/parse.h"

/* The best parse of @listing, or NULL where it is nothing like a level. */
WaterParse *water_find_gaps (const WaterAttempt *attempt, const WaterListing *listing);
