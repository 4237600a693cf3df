/* How one level looks. */
#pragma once

#include "core/water/palette.h"
#include "draw/theme.h"

typedef struct
{
  DrawTheme theme;
  const WaterPalette *palette;
  WaterRule rule;
  gboolean symbols; /* a shape on each layer, for those who cannot go by colour */
  double layer_height;
} DrawWaterStyle;

DrawWaterStyle
draw_water_style (const DrawTheme *theme, const WaterLevel *level, const WaterPalette *palette);
DrawColour draw_water_style_colour (const DrawWaterStyle *style, WaterColour colour);
