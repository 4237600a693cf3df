#include "draw/water/emblem.h"

#include "core/water/rules/rules.h"
#include "core/water/wording/obstacle-wording.h"
#include "draw/shape.h"
#include "draw/water/sample.h"
#include "draw/water/symbol.h"

#define PAPER 0xfffdf6
#define INK 0x33302b
#define RADIUS (DRAW_WATER_EMBLEM_SIZE / 2)

gboolean
draw_water_emblem_is_needed (const WaterObstacle *obstacle)
{
  if (obstacle->until == WATER_UNTIL_NEVER)
    return obstacle->kind == WATER_OBSTACLE_CLOSED;
  return obstacle->kind != WATER_OBSTACLE_RECEIVE_ONLY || obstacle->until != WATER_UNTIL_BOTTLES ||
         obstacle->until_bottles != obstacle->bottles;
}

/* Strokes the path in @colour, with a dark edge. */
static void
stroke_edged (cairo_t *cr, DrawColour colour, double width)
{
  draw_colour_set (cr, INK, 1);
  cairo_set_line_width (cr, width + 0.06);
  cairo_stroke_preserve (cr);
  draw_colour_set (cr, colour, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
fill_edged (cairo_t *cr, DrawColour colour)
{
  draw_colour_set (cr, colour, 1);
  cairo_fill_preserve (cr);
  draw_colour_set (cr, INK, 1);
  cairo_set_line_width (cr, 0.03);
  cairo_stroke (cr);
}

/* The colour of a lock and its key. Each lock has a different one, so that a key shows which it
 * opens. */
static DrawColour
find_metal (const WaterLevel *level, guint index)
{
  static const DrawColour metals[] = { 0xf5c211, 0xd5dbe4, 0xe8804a, 0x57d3b4, 0xc79bf2 };
  guint earlier = 0;

  for (guint i = 0; i < index; i++)
    earlier += level->obstacles[i].until == WATER_UNTIL_KEY;
  return metals[earlier % G_N_ELEMENTS (metals)];
}

static void
draw_padlock (cairo_t *cr, DrawColour metal)
{
  cairo_move_to (cr, -0.18, 0);
  cairo_arc (cr, 0, -0.17, 0.18, G_PI, 0);
  cairo_line_to (cr, 0.18, 0);
  stroke_edged (cr, 0xd5dbe4, 0.08);
  draw_shape_rounded_rectangle (cr, -0.33, -0.1, 0.66, 0.5, 0.09);
  fill_edged (cr, metal);
  cairo_arc (cr, 0, 0.1, 0.07, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_rectangle (cr, -0.03, 0.1, 0.06, 0.18);
  cairo_fill (cr);
}

/* A tick over the numbers of the bottles, or over the first of many. */
static void
draw_bottles (cairo_t *cr, guint64 bottles)
{
  g_autofree char *numbers = __builtin_popcountll (bottles) > 2
                                 ? g_strdup_printf ("%d…", __builtin_ctzll (bottles) + 1)
                                 : water_obstacle_wording_bottles (bottles);
  double width = strlen (numbers) > 4 ? 1.3 : strlen (numbers) > 2 ? 1.06 : 2 * RADIUS;

  draw_shape_rounded_rectangle (cr, -width / 2, 0.04 - RADIUS, width, 2 * RADIUS - 0.08, 0.2);
  fill_edged (cr, PAPER);
  draw_water_symbol_label (cr, numbers, 0, 0.12, 0.38);
  cairo_move_to (cr, -0.12, -0.21);
  cairo_line_to (cr, -0.03, -0.12);
  cairo_line_to (cr, 0.13, -0.29);
  draw_colour_set (cr, 0x1f8a4c, 1);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke (cr);
}

static void
draw_disc (cairo_t *cr, DrawColour colour)
{
  cairo_arc (cr, 0, 0, RADIUS, 0, 2 * G_PI);
  fill_edged (cr, colour);
}

/* The number on a bag: how many colours are still to be finished, as games show it. */
static void
draw_count (cairo_t *cr, const WaterLevel *position, guint wanted)
{
  guint finished = water_rules_count_finished_colours (position);
  g_autofree char *text = g_strdup_printf ("%u", wanted - MIN (finished, wanted));

  draw_disc (cr, PAPER);
  draw_water_symbol_label (cr, text, 0, 0, 0.56);
}

static void
begin (cairo_t *cr)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

void
draw_water_emblem (cairo_t *cr,
                   const DrawWaterStyle *style,
                   const WaterLevel *position,
                   guint index)
{
  const WaterObstacle *obstacle = &position->obstacles[index];

  begin (cr);
  switch ((WaterUntil) obstacle->until)
    {
    case WATER_UNTIL_NEVER:
      draw_disc (cr, 0xc01c28);
      cairo_rectangle (cr, -0.28, -0.07, 0.56, 0.14);
      fill_edged (cr, PAPER);
      break;
    case WATER_UNTIL_COLOUR:
      draw_disc (cr, PAPER);
      cairo_scale (cr, 0.68, 0.68);
      draw_water_sample_swatch (cr, style, obstacle->until_colour);
      break;
    case WATER_UNTIL_BOTTLES:
      draw_bottles (cr, obstacle->until_bottles);
      break;
    case WATER_UNTIL_COLOURS:
      draw_count (cr, position, obstacle->until_colours);
      break;
    case WATER_UNTIL_KEY:
      draw_padlock (cr, find_metal (position, index));
      break;
    }
  cairo_restore (cr);
}

void
draw_water_emblem_key (cairo_t *cr, const WaterLevel *position, guint index)
{
  begin (cr);
  cairo_rotate (cr, -0.3);
  cairo_arc (cr, -0.2, 0, 0.12, 0, 2 * G_PI);
  cairo_line_to (cr, 0.32, 0);
  cairo_line_to (cr, 0.32, 0.13);
  cairo_move_to (cr, 0.17, 0);
  cairo_line_to (cr, 0.17, 0.11);
  stroke_edged (cr, find_metal (position, index), 0.075);
  cairo_restore (cr);
}

void
draw_water_emblem_tag (cairo_t *cr, const DrawWaterStyle *style, WaterColour colour)
{
  static const double outline[][2] = { { -0.08, 0 },   { 0.08, 0 },     { 0.23, 0.16 },
                                       { 0.23, 0.66 }, { -0.23, 0.66 }, { -0.23, 0.16 } };

  begin (cr);
  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i][0], outline[i][1]);
  cairo_close_path (cr);
  draw_colour_set (cr, draw_water_style_colour (style, colour), 1);
  cairo_fill_preserve (cr);
  stroke_edged (cr, PAPER, 0.035);
  cairo_arc (cr, 0, 0.13, 0.05, 0, 2 * G_PI);
  fill_edged (cr, PAPER);
  draw_water_sample_sign (cr, style, colour, 0, 0.42);
  cairo_restore (cr);
}
