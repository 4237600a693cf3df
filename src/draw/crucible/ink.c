#include "draw/crucible/ink.h"

#include "core/crucible/rules/map.h"

DrawColour
draw_crucible_ink_for_loss (int loss)
{
  static const DrawColour colours[CRUCIBLE_MAX_LOSS + 1] = {
    0x120d2b, 0x251650, 0x431c6e, 0x65227a, 0x8a2a79,
    0xb1366f, 0xd54e5c, 0xef7549, 0xfaa647, 0xfbdb74,
  };

  return colours[loss];
}

DrawColour
draw_crucible_ink_for_cost (double fraction)
{
  static const DrawColour stops[] = { 0x101c4e, 0x1d4a87, 0x22799a, 0x43a796, 0x9acf8c, 0xf1eea6 };
  int last = G_N_ELEMENTS (stops) - 1, stop = MIN ((int) (fraction * last), last - 1);

  return draw_colour_mix (stops[stop], stops[stop + 1], fraction * last - stop);
}

void
draw_crucible_ink_stroke (cairo_t *cr, DrawColour colour, double width)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, width > 3 ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_BEVEL);
  cairo_set_line_width (cr, width + 2.5);
  draw_colour_set (cr, DRAW_CRUCIBLE_OUTLINE_COLOUR, 1);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, width);
  draw_colour_set (cr, colour, 1);
  cairo_stroke (cr);
}
