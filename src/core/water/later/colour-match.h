/* Which colours of one view of a level are which of another. */
#pragma once

#include "core/water/document/document.h"

typedef enum
{
  WATER_COLOUR_MATCH_CLOSE, /* two screenshots, or two listings with the same names */
  WATER_COLOUR_MATCH_LOOSE, /* a typed level or a photo, against a screenshot */
} WaterColourMatch;

/* The level of @other, in the colours of @palette. Those that are like none there are added to it.
 * FALSE where it has no room for them. */
gboolean water_colour_match_match (WaterPalette *palette,
                                   const WaterDocument *other,
                                   WaterColourMatch match,
                                   WaterLevel *level);
