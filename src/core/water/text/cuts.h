/* The ways in which the text of one bottle falls into layers: cells, words, or letters. One way
 * holds for all the bottles of a level. */
#pragma once

#include "core/water/text/meaning.h"

/* @texts has at most one word for each bottle: its whole text. Returns the best reading, or NULL.
 * @trust is for the obvious cut. */
WaterReading *
water_cuts_read (const WaterListing *texts, const WaterHints *hints, WaterTrust trust);
