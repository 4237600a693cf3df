#include "ui/water/common/style.h"

#include "ui/widgets/theme.h"

DrawWaterStyle
water_style_get (const WaterScene *scene)
{
  DrawTheme theme = solvent_theme_get ();
  DrawWaterStyle style = draw_water_style (&theme, scene->document);

  style.symbols |= scene->symbols;
  return style;
}
