#include "scene.h"

#include "painter.h"

#include <math.h>

SceneStyle
scene_style_plain (void)
{
  return (SceneStyle){ .width = 40,
                       .pitch = 0.9,
                       .gap = 0.5,
                       .headroom = 0.5,
                       .per_row = 5,
                       .paper = 0x202028,
                       .line = 0.8 };
}

SceneStyle
scene_style_random (SolventRandom *random)
{
  static const guint32 papers[] = { 0x000000, 0x202028, 0x182850, 0x482818, 0x084048,
                                    0xffffff, 0xe8e0d0, 0xd0e8f8, 0xf0d0e0 };
  static const char *const fonts[] = { "Sans Bold", "Sans", "Serif Bold", "Monospace Bold" };
  SceneStyle style = { 0 };

  /* One statement each, since the order within an initialiser is not defined. */
  style.width = painter_between (random, 28, 64);
  style.pitch = painter_between (random, 0.6, 1.2);
  style.gap = painter_between (random, 0.25, 1.1);
  style.headroom = painter_between (random, 0.15, 0.9);
  style.per_row = 4 + solvent_random_below (random, 4);
  style.shape = solvent_random_below (random, SCENE_N_SHAPES);
  style.backdrop = solvent_random_below (random, SCENE_N_BACKDROPS);
  style.paper = papers[solvent_random_below (random, G_N_ELEMENTS (papers))];
  style.line = painter_between (random, 0.25, 1);
  style.tint = MAX (0, 0.01 * ((int) solvent_random_below (random, 20) - 8));
  style.gloss = solvent_random_below (random, 2) == 0;
  style.curved = solvent_random_below (random, 3) == 0;
  style.icons = solvent_random_below (random, 5) == 0;
  style.shelf = solvent_random_below (random, 5) == 0;
  style.stub = solvent_random_below (random, 5) == 0;
  style.font = fonts[solvent_random_below (random, G_N_ELEMENTS (fonts))];
  /* The usual run must not depend on what is installed. */
  if (!g_test_slow ())
    style.font = NULL;
  style.seed = solvent_random_next (random);
  return style;
}

SceneStyle
scene_style_random_pegs (SolventRandom *random)
{
  static const guint32 on_dark[] = { 0xe8e8e8, 0xb0b4c0, 0xc09860 };
  static const guint32 on_light[] = { 0x906838, 0x505058, 0xa8a8b0 };
  SceneStyle style = scene_style_random (random);
  ScenePegs *pegs = &style.pegs;

  style.width = painter_between (random, 40, 80);
  style.pitch = painter_between (random, 0.3, 0.6);
  style.gap = painter_between (random, 0.45, 1.1);
  style.per_row = MIN (style.per_row, 6);
  pegs->piece = SCENE_DISC + solvent_random_below (random, 3);
  pegs->elevation = fmax (0, painter_between (random, -0.4, 0.6));
  pegs->gap = pegs->elevation > 0 ? 0.04 : painter_between (random, 0, 0.2);
  pegs->rod = painter_between (random, 0.12, pegs->elevation > 0 ? 0.42 : 0.6);
  pegs->plate = solvent_random_below (random, 4) == 0 ? 0 : painter_between (random, 1, 1.35);
  pegs->shadow = pegs->elevation * painter_between (random, 0, 0.5);
  pegs->recession = pegs->elevation * painter_between (random, 0, 0.15);
  pegs->metal =
      ((style.paper >> 8 & 0xff) < 128 ? on_dark : on_light)[solvent_random_below (random, 3)];
  style.shelf &= pegs->elevation == 0;
  return style;
}

static void
draw_backdrop (const Painter *painter, int width, int height)
{
  SolventRandom random = { painter->style->seed };
  SceneBackdrop backdrop = painter->style->backdrop;
  cairo_t *cr = painter->cr;

  painter_set_colour (cr, painter->style->paper, 1);
  cairo_paint (cr);
  for (int y = 0; backdrop == SCENE_GRADIENT && y < height; y++)
    {
      painter_set_colour (cr, 0x9070c0, 0.3 * y / height);
      painter_fill_box (cr, 0, y, width, 1);
    }
  for (int at = 7; backdrop == SCENE_GRID && at < MAX (width, height); at += 31)
    {
      painter_set_colour (cr, painter->ink, 0.07);
      painter_fill_box (cr, at, 0, 1, height);
      painter_fill_box (cr, 0, at, width, 1);
    }
  for (int i = 0; backdrop >= SCENE_GRAIN && i < 150; i++)
    {
      double x = painter_between (&random, 0, width), y = painter_between (&random, 0, height);
      double size = painter_between (&random, 0.1, 1.2) * painter->style->width;

      painter_set_colour (cr, solvent_random_below (&random, 1 << 24), 0.07);
      if (backdrop == SCENE_GRAIN)
        cairo_rectangle (cr, x, y - 3 * size, size / 5, 6 * size);
      else
        cairo_arc (cr, x, y, size, 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

/* The origin is the middle of the bottle's floor. The path is open at the top. */
static void
trace_bottle (const Painter *painter, double height)
{
  static const double corners[SCENE_N_SHAPES] = { 0.5, 0.25, 0.04, 0.2 };
  double half = painter->style->width / 2, radius = 2 * half * corners[painter->style->shape];
  cairo_t *cr = painter->cr;

  cairo_new_path (cr);
  if (painter->style->shape == SCENE_NECKED)
    {
      cairo_move_to (cr, half / 2, -height - 1.2 * half);
      cairo_curve_to (cr, half / 2, -height - half / 3, half, -height - half / 2, half, -height);
    }
  cairo_line_to (cr, half, -height);
  cairo_arc (cr, half - radius, -radius, radius, 0, G_PI / 2);
  cairo_arc (cr, radius - half, -radius, radius, G_PI / 2, G_PI);
  cairo_line_to (cr, -half, -height);
  if (painter->style->shape == SCENE_NECKED)
    cairo_curve_to (cr, -half, -height - half / 2, -half / 2, -height - half / 3, -half / 2,
                    -height - 1.2 * half);
}

static void
draw_layer (const Painter *painter, WaterColour colour, int layer)
{
  const SceneStyle *style = painter->style;
  double half = style->width / 2, pitch = painter->pitch, y = -(layer + 0.5) * pitch;
  double sag = style->curved ? half / 4 : 0, radius = 0.48 * pitch;
  cairo_t *cr = painter->cr;

  if (painter->balls)
    {
      y -= half / 6;
      cairo_arc (cr, 0, y, radius, 0, 2 * G_PI);
    }
  else
    {
      cairo_move_to (cr, -half, y - pitch / 2 - sag / 2);
      cairo_rel_curve_to (cr, half / 2, sag, 1.5 * half, sag, 2 * half, 0);
      cairo_line_to (cr, half, 0);
      cairo_line_to (cr, -half, 0);
    }
  painter_set_colour (cr, painter_get_rgb (painter, colour), 1);
  cairo_fill_preserve (cr);
  if (style->ringed)
    {
      painter_set_colour (cr, painter->ink, 0.6);
      cairo_set_line_width (cr, 1);
      cairo_stroke_preserve (cr);
    }
  if (style->gloss && painter->balls)
    painter_shade (cr, cairo_pattern_create_radial (-radius / 3, y - radius / 3, 0, 0, y, radius));
  else if (style->gloss)
    painter_shade (cr, cairo_pattern_create_linear (-half, 0, half, 0));
  cairo_new_path (cr);

  painter_set_colour (cr, 0xffffff, 1);
  if (colour == WATER_HIDDEN)
    painter_write (painter, "?", 0, y, 0.75 * MIN (pitch, style->width));
  else if (style->icons)
    painter_write (painter, (char[]){ 'A' + colour - 1, 0 }, 0, y, 0.5 * MIN (pitch, style->width));
}

static void
draw_glass (const Painter *painter, double height)
{
  trace_bottle (painter, height);
  painter_set_colour (painter->cr, painter->ink, painter->style->line);
  cairo_set_line_width (painter->cr, painter->style->width / 20);
  cairo_stroke (painter->cr);
}

static gboolean
is_sorted (const WaterBottle *bottle)
{
  return bottle->height == bottle->capacity &&
         memcmp (bottle->layers, bottle->layers + 1, bottle->height - 1) == 0;
}

static void
draw_bottle (const Painter *painter, const WaterBottle *bottle)
{
  const SceneStyle *style = painter->style;
  double height = (bottle->capacity + style->headroom) * painter->pitch;
  cairo_t *cr = painter->cr;

  cairo_save (cr);
  trace_bottle (painter, height);
  cairo_clip (cr);
  painter_set_colour (cr, painter->ink, style->tint);
  cairo_paint (cr);
  for (int layer = bottle->height - 1; layer >= 0; layer--)
    draw_layer (painter, bottle->layers[layer], layer);
  painter_set_colour (cr, 0xffffff, style->gloss ? 0.3 : 0);
  painter_fill_box (cr, -0.36 * style->width, -0.9 * height, 0.1 * style->width, 0.75 * height);
  cairo_restore (cr);
  draw_glass (painter, height);
  painter_set_colour (cr, 0xc89860, style->corks && is_sorted (bottle));
  painter_fill_box (cr, -0.4 * style->width, -height - 0.25 * style->width, 0.8 * style->width,
                    0.45 * style->width);
}

static void
draw_stub (const Painter *painter)
{
  double width = painter->style->width;

  draw_glass (painter, width);
  painter_fill_box (painter->cr, -0.2 * width, -0.52 * width, 0.4 * width, 0.28 * width);
  cairo_arc (painter->cr, 0, -0.56 * width, 0.13 * width, G_PI, 0);
  cairo_stroke (painter->cr);
}

static void
draw_controls (const Painter *painter, int width, int height)
{
  double unit = painter->style->width;

  painter_set_colour (painter->cr, painter->ink, 1);
  painter_write (painter, "LEVEL 108", width / 2.0, 0.8 * unit, 0.7 * unit);
  for (int i = 0; i < 3; i++)
    {
      double x = width * (i + 1) / 4.0;

      painter_set_colour (painter->cr, (const guint32[]){ 0xf0d850, 0x60d880, 0xe88c40 }[i], 1);
      painter_fill_box (painter->cr, x - unit / 2, height - 1.5 * unit, unit, 1.1 * unit);
      painter_set_colour (painter->cr, 0x202020, 1);
      painter_write (painter, (char[]){ "?+U"[i], 0 }, x, height - 0.95 * unit, 0.8 * unit);
    }
}

static void
draw_place (const Painter *painter, const WaterLevel *level, guint i)
{
  const SceneStyle *style = painter->style;
  gboolean spare = i == level->n_bottles;

  if (style->pegs.piece != SCENE_NO_PEGS)
    painter_draw_peg (painter, spare ? &(WaterBottle){ 1 } : &level->bottles[i], spare ? 0.4 : 1);
  else if (spare)
    draw_stub (painter);
  else
    {
      cairo_translate (painter->cr, 0, i + 1 == style->lifted ? -0.6 * painter->pitch : 0);
      draw_bottle (painter, &level->bottles[i]);
    }
  for (guint j = 0; j < level->n_obstacles; j++)
    if (level->obstacles[j].bottles & WATER_BIT (i))
      painter_draw_cover (painter, (level->bottles[i].capacity + style->headroom) * painter->pitch,
                          level->obstacles[j].until_colour);
}

static void
draw_rows (const Painter *painter, const WaterLevel *level, int width, double row_height)
{
  const SceneStyle *style = painter->style;
  guint count = level->n_bottles + style->stub;
  cairo_t *cr = painter->cr;

  for (guint i = 0; i < count; i++)
    {
      guint row = i / style->per_row, column = i % style->per_row;
      guint length = MIN (style->per_row, count - row * style->per_row);
      double x = width / 2.0 + (column - (length - 1) / 2.0) * style->width * (1 + style->gap);
      double y = style->width + (row + 1) * row_height;

      painter_set_colour (cr, 0xa07850, style->shelf && column == 0);
      painter_fill_box (cr, 0, y + style->width / 40, width, style->width / 4);
      cairo_save (cr);
      cairo_translate (cr, x, y);
      if (style->pegs.piece != SCENE_NO_PEGS)
        {
          guint rows_in_front = (count - 1) / style->per_row - row;
          double scale = 1 - style->pegs.recession * rows_in_front;

          cairo_scale (cr, scale, scale);
        }
      draw_place (painter, level, i);
      cairo_restore (cr);
    }
}

static SolventPixels *
to_pixels (cairo_surface_t *surface)
{
  SolventPixels *pixels = solvent_pixels_new (cairo_image_surface_get_width (surface),
                                              cairo_image_surface_get_height (surface));
  const guint32 *data = (const guint32 *) cairo_image_surface_get_data (surface);

  cairo_surface_flush (surface);
  for (int i = 0; i < pixels->width * pixels->height; i++)
    for (int c = 0; c < 3; c++)
      pixels->rgb[3 * i + c] = data[i] >> (16 - 8 * c);
  return pixels;
}

SolventPixels *
scene_draw (const WaterLevel *level, const SceneStyle *style)
{
  gboolean balls = level->rule == WATER_RULE_BALL && style->pegs.piece == SCENE_NO_PEGS;
  Painter painter = { NULL, style, balls, style->width * (balls ? 0.84 : style->pitch),
                      (style->paper >> 8 & 0xff) < 128 ? 0xffffff : 0 };
  guint n_rows = MAX (1, (level->n_bottles + style->stub + style->per_row - 1) / style->per_row);
  int width = style->width * (style->per_row * (1 + style->gap) + 1), height, tallest = 1;
  cairo_surface_t *surface;
  SolventPixels *pixels;
  double row_height;

  for (guint i = 0; i < level->n_bottles; i++)
    tallest = MAX (tallest, level->bottles[i].capacity);
  row_height = (tallest + style->headroom) * painter.pitch + 1.3 * style->width;
  height = n_rows * row_height + 3.2 * style->width;

  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  painter.cr = cairo_create (surface);
  draw_backdrop (&painter, width, height);
  draw_controls (&painter, width, height);
  draw_rows (&painter, level, width, row_height);
  cairo_destroy (painter.cr);
  pixels = to_pixels (surface);
  cairo_surface_destroy (surface);
  return pixels;
}
