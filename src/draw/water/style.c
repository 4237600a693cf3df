#include "draw/water/style.h"

DrawWaterStyle
draw_water_style (const DrawTheme *theme, const WaterLevel *level, const WaterPalette *palette)
{
  guint tallest = 1;

  for (guint i = 0; i < level->n_bottles; i++)
    tallest = MAX (tallest, level->bottles[i].capacity);
  return (DrawWaterStyle){
    .theme = *theme,
    .palette = palette,
    .rule = level->rule,
    .symbols = theme->high_contrast,
    .layer_height = level->rule == WATER_RULE_BALL ? 0.8 : CLAMP (3.8 / tallest, 0.5, 0.76),
  };
}

DrawColour
draw_water_style_colour (const DrawWaterStyle *style, WaterColour colour)
{
  if (colour == WATER_HIDDEN)
    return style->theme.dark ? 0x585b66 : 0xd3d6dd;
  return style->palette->swatches[colour].rgb;
}
