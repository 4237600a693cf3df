/* A peg and its pieces. Seen from above, each round thing shows its upper face as an ellipse. */
#include "painter.h"

#include <math.h>

static void
trace_ellipse (cairo_t *cr, double y, double half, double depth, double from, double to)
{
  for (int i = 0; i <= 32; i++)
    {
      double angle = from + (to - from) * i / 32;

      cairo_line_to (cr, half * cos (angle), y + depth * sin (angle));
    }
}

static void
finish (const Painter *painter, guint32 rgb, double half)
{
  cairo_t *cr = painter->cr;

  cairo_close_path (cr);
  painter_set_colour (cr, rgb, 1);
  cairo_fill_preserve (cr);
  if (painter->style->gloss)
    painter_shade (cr, cairo_pattern_create_linear (-half, 0, half, 0));
  painter_set_colour (cr, 0, 0.6 * MAX (0, painter->style->line - 0.5));
  cairo_set_line_width (cr, painter->style->width / 30);
  cairo_stroke (cr);
}

static void
draw_drum (const Painter *painter, guint32 rgb, double foot, double height, double half)
{
  double depth = half * painter->style->pegs.elevation;
  cairo_t *cr = painter->cr;

  trace_ellipse (cr, foot, half, depth, 0, G_PI);
  trace_ellipse (cr, foot - height, half, depth, G_PI, 2 * G_PI);
  finish (painter, rgb, half);
  trace_ellipse (cr, foot - height, half, depth, 0, 2 * G_PI);
  painter_set_colour (cr, rgb, 1);
  cairo_fill_preserve (cr);
  painter_set_colour (cr, 0xffffff, 0.2);
  cairo_fill (cr);
}

static void
draw_nut (const Painter *painter, guint32 rgb, double foot, double height, double half)
{
  double depth = half * painter->style->pegs.elevation * 0.87, top = foot - height;
  const double corners[][2] = {
    { half, foot }, { half / 2, foot + depth }, { -half / 2, foot + depth }, { -half, foot },
    { -half, top }, { -half / 2, top - depth }, { half / 2, top - depth },   { half, top }
  };
  cairo_t *cr = painter->cr;

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    cairo_line_to (cr, corners[i][0], corners[i][1]);
  finish (painter, rgb, half);
  painter_set_colour (cr, 0, 0.15);
  painter_fill_box (cr, -half / 2, top + depth, half, height);
}

static void
draw_hoop (const Painter *painter, guint32 rgb, double foot, double height, double half)
{
  double depth = (half - height / 2) * painter->style->pegs.elevation + height / 2;
  double y = foot - height / 2;
  cairo_pattern_t *light = cairo_pattern_create_linear (0, y - depth / 2, 0, y + depth);

  trace_ellipse (painter->cr, y, half, depth, 0, 2 * G_PI);
  painter_set_colour (painter->cr, rgb, 1);
  cairo_fill_preserve (painter->cr);
  painter_shade (painter->cr, light);
  cairo_new_path (painter->cr);
}

static void
draw_piece (const Painter *painter, WaterColour colour, double foot)
{
  const ScenePegs *pegs = &painter->style->pegs;
  double half = painter->style->width / 2, height = painter->pitch * (1 - pegs->gap);
  guint32 rgb = painter_get_rgb (painter, colour);

  if (pegs->piece == SCENE_NUT)
    draw_nut (painter, rgb, foot, height, half);
  else if (pegs->piece == SCENE_HOOP)
    draw_hoop (painter, rgb, foot, height, half);
  else
    draw_drum (painter, rgb, foot, height, half);
  painter_set_colour (painter->cr, 0xffffff, colour == WATER_HIDDEN);
  painter_write (painter, "?", 0, foot - height / 2 + 0.8 * half * pegs->elevation, 0.85 * height);
}

void
painter_draw_peg (const Painter *painter, const WaterBottle *stack, double opacity)
{
  const SceneStyle *style = painter->style;
  const ScenePegs *pegs = &style->pegs;
  double half = style->width / 2, plate = pegs->plate > 0 ? style->width / 7 : 0;
  double tip = plate + (stack->capacity + style->headroom) * painter->pitch;
  double load = plate + stack->height * painter->pitch;
  cairo_t *cr = painter->cr;

  cairo_push_group (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, stack->height > 0 ? 1.5 * half : 2 * half * pegs->rod);
  cairo_move_to (cr, 0, -half);
  cairo_line_to (cr, -0.3 * MAX (load, half), -half - 0.35 * load);
  painter_set_colour (cr, 0, pegs->shadow);
  cairo_stroke (cr);

  if (plate > 0)
    draw_drum (painter, pegs->metal, 0, plate, pegs->plate * half);
  draw_drum (painter, pegs->metal, -plate, tip - plate, pegs->rod * half);
  for (int layer = 0; layer < stack->height; layer++)
    draw_piece (painter, stack->layers[layer], -plate - layer * painter->pitch);
  if (pegs->elevation > 0 && stack->height > 0)
    draw_drum (painter, pegs->metal, -load, tip - load, pegs->rod * half);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, opacity);
}
