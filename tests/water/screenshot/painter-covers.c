#include "painter.h"

static void
draw_tag (const Painter *painter, double y, WaterColour tag)
{
  double unit = painter->style->width / 10;
  cairo_t *cr = painter->cr;

  for (int inner = 0; inner <= 1; inner++)
    {
      double half = (2.4 - 0.6 * inner) * unit;

      painter_set_colour (cr, inner ? painter_get_rgb (painter, tag) : 0xffffff, 1);
      if (painter->style->cover == SCENE_CURTAIN)
        cairo_rectangle (cr, -half, y - half - unit, 2 * half, 2 * (half + unit));
      else
        cairo_arc (cr, 0, y, half, 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

void
painter_draw_cover (const Painter *painter, double height, WaterColour tag)
{
  static const guint32 cloths[] = { 0x981848, 0xb89060, 0x40b0b0 };
  static const double widths[] = { 1.22, 1.15, 1.06 };
  const SceneStyle *style = painter->style;
  double width = style->width * widths[style->cover], unit = style->width / 10;
  double top = -height - (style->shape == SCENE_NECKED ? 7 : 1) * unit;
  double foot = style->cover == SCENE_CURTAIN ? -1.5 * unit : unit / 2;
  cairo_t *cr = painter->cr;

  painter_set_colour (cr, cloths[style->cover], 1);
  painter_fill_box (cr, -width / 2, top, width, foot - top);
  painter_set_colour (cr, 0, 0.2);
  for (int i = 0; i < 4; i++)
    if (style->cover == SCENE_CURTAIN)
      painter_fill_box (cr, width * (i - 1.7) / 4, top, unit, foot - top);
    else if (style->cover == SCENE_CRATE)
      painter_fill_box (cr, -width / 2, top + (foot - top) * (i + 1) / 5, width, unit);
  if (style->cover == SCENE_CURTAIN)
    {
      painter_set_colour (cr, 0xf0c030, 1);
      painter_fill_box (cr, -width / 2, top, width, unit);
      painter_fill_box (cr, -unit / 3, top, 2 * unit / 3, -top / 2);
    }
  if (tag != WATER_EMPTY)
    draw_tag (painter, top / 2, tag);
}
