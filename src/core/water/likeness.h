/* Which colours of one view of a level are which of another. */
#pragma once

#include "core/water/document.h"

typedef enum
{
  WATER_LIKENESS_CLOSE, /* two screenshots, or two listings with the same names */
  WATER_LIKENESS_LOOSE, /* a typed level or a photo, against a screenshot */
} WaterLikeness;

/* The level of @other, in the colours of @palette. Those that are like none there are added to it.
 * FALSE where it has no room for them. */
gboolean water_likeness_match (WaterPalette *palette,
                               const WaterDocument *other,
                               WaterLikeness likeness,
                               WaterLevel *level);
