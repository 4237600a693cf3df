#include "draw/water/style.h"

DrawWaterStyle
draw_water_style (const DrawTheme *theme, const WaterDocument *document)
{
  const WaterLevel *level = &document->level;
  gboolean balls = level->rule == WATER_RULE_BALL && !document->pegs;
  guint tallest = 1;

  for (guint i = 0; i < level->n_bottles; i++)
    tallest = MAX (tallest, level->bottles[i].capacity);
  return (DrawWaterStyle){
    .theme = *theme,
    .palette = &document->palette,
    .rule = level->rule,
    .pegs = document->pegs,
    .symbols = theme->high_contrast,
    .layer_height = balls ? 0.8 : CLAMP (3.8 / tallest, 0.5, document->pegs ? 0.62 : 0.76),
  };
}

gboolean
draw_water_style_has_pieces (const DrawWaterStyle *style)
{
  return style->pegs || style->rule == WATER_RULE_BALL;
}

DrawColour
draw_water_style_colour (const DrawWaterStyle *style, WaterColour colour)
{
  if (colour == WATER_HIDDEN)
    return style->theme.dark ? 0x585b66 : 0xd3d6dd;
  return style->palette->swatches[colour].rgb;
}
