#include "draw/water/appearance.h"

#include "draw/shape.h"

#include <stdlib.h>

#define HALF 0.68 /* of the width of whatever covers a bottle */
#define TOP (-0.2)
#define CELL_EDGE 0.8
#define LINE 0.035

static void
fill_and_outline (cairo_t *cr, DrawColour fill, DrawColour outline)
{
  draw_colour_set (cr, fill, 1);
  cairo_fill_preserve (cr);
  draw_colour_set (cr, outline, 1);
  cairo_stroke (cr);
}

static void
add_line (cairo_t *cr, double x0, double y0, double x1, double y1)
{
  cairo_move_to (cr, x0, y0);
  cairo_line_to (cr, x1, y1);
}

static void
draw_curtain (cairo_t *cr, DrawWaterFit fit)
{
  const int folds = 4;
  const double fold = 2 * HALF / folds;
  cairo_pattern_t *velvet = cairo_pattern_create_linear (-HALF, 0, fold - HALF, 0);

  draw_colour_add_stop (velvet, 0, 0x5e2145, 1);
  draw_colour_add_stop (velvet, 0.45, 0xa4507f, 1);
  draw_colour_add_stop (velvet, 1, 0x5e2145, 1);
  cairo_pattern_set_extend (velvet, CAIRO_EXTEND_REPEAT);
  add_line (cr, -HALF, TOP, HALF, TOP);
  for (int i = 0; i < folds; i++)
    cairo_arc (cr, HALF - (i + 0.5) * fold, fit.height - 0.04, fold / 2, 0, G_PI);
  cairo_set_source (cr, velvet);
  cairo_fill (cr);
  cairo_pattern_destroy (velvet);

  for (int i = 0; i < folds; i++)
    cairo_arc (cr, HALF - (i + 0.5) * fold, fit.height - 0.06, fold / 2, 0.2, G_PI - 0.2);
  draw_colour_set (cr, 0xe3b341, 1);
  cairo_stroke (cr);
  draw_shape_rounded_rectangle (cr, -HALF - 0.08, TOP - 0.07, 2 * HALF + 0.16, 0.14, 0.07);
  fill_and_outline (cr, 0xe3b341, 0x97721a);
}

/* Stones round the foot, which leave the lowest layer in sight. */
static void
draw_stones (cairo_t *cr, DrawWaterFit fit)
{
  static const double stones[][4] = {
    { -0.72, -0.98, 0.3, 0.42 }, { 0.42, -0.9, 0.3, 0.36 },    { -0.75, -0.6, 0.4, 0.42 },
    { 0.35, -0.58, 0.4, 0.4 },   { -0.77, -0.24, 0.52, 0.36 }, { 0.25, -0.24, 0.52, 0.36 },
    { -0.28, -0.2, 0.56, 0.32 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (stones); i++)
    {
      const double *stone = stones[i];

      draw_shape_rounded_rectangle (cr, stone[0], fit.height + stone[1], stone[2], stone[3], 0.11);
      fill_and_outline (cr, i % 3 == 0 ? 0x9b958b : 0xb1aba0, 0x5f5a52);
    }
}

static void
draw_wrapping (cairo_t *cr, DrawWaterFit fit)
{
  const double strip = 0.42;

  draw_shape_rounded_rectangle (cr, 0.05 - HALF, TOP, 2 * HALF - 0.1, fit.height + 0.08 - TOP,
                                0.32);
  draw_colour_set (cr, 0x9c9078, 1);
  cairo_stroke_preserve (cr);
  cairo_clip (cr);
  for (int i = -1; i * strip < fit.height + 1; i++)
    {
      double slope = i % 3 == 1 ? 0.16 : -0.14, y = TOP + i * strip;

      add_line (cr, -HALF, y - slope, HALF, y + slope);
      cairo_line_to (cr, HALF, y + 2 * strip);
      cairo_line_to (cr, -HALF, y + 2 * strip);
      fill_and_outline (cr, i % 2 == 0 ? 0xf0e9d8 : 0xe4dac3, 0xb8ab8e);
    }
}

static void
draw_crate (cairo_t *cr, DrawWaterFit fit)
{
  const double batten = 0.26, bottom = fit.height + 0.08;

  for (int i = 0; i < 3; i++)
    {
      cairo_rectangle (cr, 0.04 - HALF + i * (HALF - 0.04) / 1.5, TOP, (HALF - 0.04) / 1.5,
                       bottom - TOP);
      fill_and_outline (cr, i == 1 ? 0xb07a43 : 0xa36e3a, 0x6a4420);
    }
  for (int i = 0; i < 2; i++)
    {
      double y = i == 0 ? TOP : bottom - batten;

      draw_shape_rounded_rectangle (cr, -HALF, y, 2 * HALF, batten, 0.04);
      fill_and_outline (cr, 0xc8965c, 0x6a4420);
      for (int side = -1; side <= 1; side += 2)
        {
          cairo_arc (cr, side * (HALF - 0.14), y + batten / 2, 0.04, 0, 2 * G_PI);
          cairo_fill (cr);
        }
    }
}

static void
draw_sack (cairo_t *cr, DrawWaterFit fit)
{
  const double neck = 0.02, bottom = fit.height + 0.1, belly = MAX (bottom - 0.6, 0.7);

  add_line (cr, -0.5, -0.32, -0.17, -0.24);
  cairo_line_to (cr, 0, -0.36);
  cairo_line_to (cr, 0.17, -0.24);
  cairo_line_to (cr, 0.5, -0.32);
  cairo_line_to (cr, 0.36, neck);
  cairo_curve_to (cr, 0.66, 0.1, 0.64, 0.5, 0.72, belly);
  cairo_curve_to (cr, 0.76, bottom, 0.5, bottom, 0, bottom);
  cairo_curve_to (cr, -0.5, bottom, -0.76, bottom, -0.72, belly);
  cairo_curve_to (cr, -0.64, 0.5, -0.66, 0.1, -0.36, neck);
  cairo_close_path (cr);
  fill_and_outline (cr, 0xcdb287, 0x86693c);

  for (int i = -1; i <= 1; i++)
    add_line (cr, i * 0.2, 0.14, i * 0.36, 0.56 - abs (i) * 0.08);
  draw_colour_set (cr, 0x86693c, 0.6);
  cairo_stroke (cr);
  draw_shape_rounded_rectangle (cr, -0.44, neck - 0.07, 0.88, 0.14, 0.07);
  fill_and_outline (cr, 0x8a4b2b, 0x5c2f18);
}

/* It frosts only the edges, since the colours inside must still be told apart. */
static void
draw_ice (cairo_t *cr, DrawWaterFit fit)
{
  double left = fit.joins_left ? -2 : -0.74, right = fit.joins_right ? 2 : 0.74;
  double top = 0.3, bottom = fit.height + 0.12;

  cairo_rectangle (cr, -CELL_EDGE, -1, 2 * CELL_EDGE, fit.height + 2);
  cairo_clip (cr);
  draw_shape_rounded_rectangle (cr, left, top, right - left, bottom - top, 0.16);
  draw_colour_set (cr, 0xd8f3ff, 0.2);
  cairo_fill_preserve (cr);
  draw_colour_set (cr, 0x4aa8d8, 1);
  cairo_set_line_width (cr, 0.05);
  cairo_stroke_preserve (cr);
  draw_shape_rounded_rectangle (cr, -0.4, top + 0.14, 0.8, bottom - top - 0.34, 0.3);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  draw_colour_set (cr, 0x9fdcf7, 0.66);
  cairo_fill (cr);

  add_line (cr, -0.64, top + 0.5, -0.32, top + 0.14);
  add_line (cr, -0.64, top + 0.74, -0.1, top + 0.14);
  add_line (cr, 0.64, bottom - 0.52, 0.3, bottom - 0.14);
  draw_colour_set (cr, 0xffffff, 0.85);
  cairo_stroke (cr);
}

void
draw_water_appearance (cairo_t *cr, WaterAppearance appearance, DrawWaterFit fit)
{
  static void (*const painters[WATER_N_APPEARANCES]) (cairo_t * cr, DrawWaterFit fit) = {
    [WATER_APPEARANCE_CURTAIN] = draw_curtain,  [WATER_APPEARANCE_FIXED] = draw_stones,
    [WATER_APPEARANCE_WRAPPED] = draw_wrapping, [WATER_APPEARANCE_BOX] = draw_crate,
    [WATER_APPEARANCE_BAG] = draw_sack,         [WATER_APPEARANCE_ICE] = draw_ice,
  };

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_width (cr, LINE);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  if (painters[appearance] != NULL)
    painters[appearance](cr, fit);
  cairo_restore (cr);
}
