/* How one level looks. */
#pragma once

#include "core/water/document/document.h"
#include "draw/theme.h"

typedef struct
{
  DrawTheme theme;
  const WaterPalette *palette;
  WaterRule rule;
  gboolean pegs;
  gboolean symbols; /* a shape on each layer, for those who cannot go by colour */
  double layer_height;
} DrawWaterStyle;

DrawWaterStyle draw_water_style (const DrawTheme *theme, const WaterDocument *document);
/* Whether layers are solid things that hop, and not liquid. */
gboolean draw_water_style_has_pieces (const DrawWaterStyle *style);
DrawColour draw_water_style_colour (const DrawWaterStyle *style, WaterColour colour);
