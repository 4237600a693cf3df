#include "draw/water/sample.h"

#include "draw/shape.h"
#include "draw/water/symbol.h"

void
draw_water_sample_sign (
    cairo_t *cr, const DrawWaterStyle *style, WaterColour colour, double x, double y)
{
  if (!style->symbols && colour != WATER_HIDDEN)
    return;
  draw_colour_set (cr, draw_colour_ink (draw_water_style_colour (style, colour)),
                   style->theme.high_contrast ? 1
                   : colour == WATER_HIDDEN   ? 0.6
                                              : 0.8);
  draw_water_symbol (cr, colour, x, y, MIN (0.17, style->layer_height * 0.28));
}

static void
draw_ball (cairo_t *cr, const DrawWaterStyle *style, WaterColour colour, double x, double y)
{
  const double radius = 0.39;
  DrawColour rgb = draw_water_style_colour (style, colour);
  cairo_pattern_t *shading =
      cairo_pattern_create_radial (x - 0.13, y - 0.16, 0.02, x - 0.04, y - 0.05, radius * 1.2);

  draw_colour_add_stop (shading, 0, draw_colour_mix (rgb, 0xffffff, 0.55), 1);
  draw_colour_add_stop (shading, 0.3, rgb, 1);
  draw_colour_add_stop (shading, 0.7, rgb, 1);
  draw_colour_add_stop (shading, 1, draw_colour_mix (rgb, 0x000000, 0.3), 1);
  cairo_new_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_set_source (cr, shading);
  cairo_fill_preserve (cr);
  cairo_pattern_destroy (shading);
  draw_colour_set (cr, style->theme.foreground, style->theme.high_contrast ? 0.9 : 0.15);
  cairo_set_line_width (cr, 0.02);
  cairo_stroke (cr);
}

/* Seen from the side: a lit face, a plain one and a shaded one. */
static void
draw_nut (cairo_t *cr, const DrawWaterStyle *style, WaterColour colour, double x, double y)
{
  const double width = 1.12, face = 0.24;
  DrawColour rgb = draw_water_style_colour (style, colour);
  double height = style->layer_height - 0.04, left = x - width / 2, top = y - height / 2;

  cairo_save (cr);
  cairo_new_path (cr);
  draw_shape_rounded_rectangle (cr, left, top, width, height, 0.11);
  draw_colour_set (cr, style->theme.foreground, style->theme.high_contrast ? 0.9 : 0.25);
  cairo_set_line_width (cr, 0.04);
  cairo_stroke_preserve (cr);
  cairo_clip (cr);
  draw_colour_set (cr, rgb, 1);
  cairo_paint (cr);
  draw_colour_set (cr, 0xffffff, 0.22);
  cairo_rectangle (cr, left, top, face, height);
  cairo_rectangle (cr, left, top, width, 0.06);
  cairo_fill (cr);
  draw_colour_set (cr, 0x000000, 0.18);
  cairo_rectangle (cr, left + width - face, top, face, height);
  cairo_rectangle (cr, left, top + height - 0.05, width, 0.05);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
draw_water_sample_piece (
    cairo_t *cr, const DrawWaterStyle *style, WaterColour colour, double x, double y)
{
  (style->pegs ? draw_nut : draw_ball) (cr, style, colour, x, y);
  draw_water_sample_sign (cr, style, colour, x, y);
}

void
draw_water_sample_swatch (cairo_t *cr, const DrawWaterStyle *style, WaterColour colour)
{
  cairo_new_path (cr);
  cairo_arc (cr, 0, 0, 0.48, 0, 2 * G_PI);
  if (colour != WATER_EMPTY)
    {
      draw_colour_set (cr, draw_water_style_colour (style, colour), 1);
      cairo_fill_preserve (cr);
    }
  else
    {
      cairo_move_to (cr, -0.33, 0.33);
      cairo_line_to (cr, 0.33, -0.33);
    }
  draw_colour_set (cr, style->theme.foreground,
                   style->theme.high_contrast || colour == WATER_EMPTY ? 0.7 : 0.25);
  cairo_set_line_width (cr, 0.04);
  cairo_stroke (cr);

  cairo_save (cr);
  cairo_scale (cr, 1.25, 1.25);
  if (colour != WATER_EMPTY)
    draw_water_sample_sign (cr, style, colour, 0, 0);
  cairo_restore (cr);
}
