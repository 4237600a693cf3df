/* A layer that is in doubt, or each on request, gets a small disc of the colour that was read, at
 * the bottle's edge. A right one melts into its layer and a wrong one stands out, and the middle of
 * the layer stays in plain view. */
#include "draw/water/overlay.h"

#include "core/water/page/cure.h"
#include "draw/shape.h"
#include "draw/water/cell.h"
#include "draw/water/curve.h"
#include "draw/water/symbol.h"

#include <math.h>

#define WHITE 0xffffff
#define BLACK 0x000000
#define NUMBER_SIZE 12  /* in pixels of the screen, as are the next two */
#define MAX_RADIUS 12.0 /* of a disc */
#define LEAST_LETTERED_RADIUS 5.5

void
draw_water_overlay_box (cairo_t *cr, WaterBox box, DrawColour colour, double pixel)
{
  cairo_new_path (cr);
  draw_shape_rounded_rectangle (cr, box.x - 2 * pixel, box.y - pixel, box.width + 4 * pixel,
                                box.height + 2 * pixel, 3 * pixel);
  /* The dark edge alone must show on a layer of the frame's own colour. */
  draw_colour_set (cr, BLACK, 1);
  cairo_set_line_width (cr, 6.5 * pixel);
  cairo_stroke_preserve (cr);
  draw_colour_set (cr, colour, 1);
  cairo_set_line_width (cr, 2.5 * pixel);
  cairo_stroke (cr);
}

static void
draw_disc (cairo_t *cr,
           const DrawWaterStyle *style,
           WaterColour colour,
           DrawWaterPoint centre,
           double radius,
           double pixel)
{
  DrawColour fill = draw_water_style_colour (style, colour);
  char keys[WATER_MAX_COLOURS + 1];

  cairo_new_path (cr);
  cairo_arc (cr, centre.x, centre.y, colour == WATER_EMPTY ? 0.4 * radius : radius, 0, 2 * G_PI);
  draw_colour_set (cr, BLACK, 0.55);
  cairo_set_line_width (cr, 3 * pixel);
  cairo_stroke_preserve (cr);
  draw_colour_set (cr, fill, colour == WATER_EMPTY ? 0 : 1);
  cairo_fill_preserve (cr);
  draw_colour_set (cr, WHITE, 1);
  cairo_set_line_width (cr, 1.2 * pixel);
  cairo_stroke (cr);
  if (colour == WATER_EMPTY || radius < LEAST_LETTERED_RADIUS * pixel)
    return;

  water_palette_get_keys (style->palette, keys);
  draw_colour_set (cr, draw_colour_ink (fill), 1);
  draw_water_symbol_label (cr, (char[]){ colour == WATER_HIDDEN ? '?' : keys[colour], '\0' },
                           centre.x, centre.y, 1.25 * radius);
}

static double
measure_radius (WaterBox box, guint capacity, double pixel)
{
  return fmin (MAX_RADIUS * pixel, fmin (0.42 * box.height / capacity, 0.27 * box.width));
}

static void
draw_layers (
    cairo_t *cr, const DrawWaterStyle *style, const WaterScene *scene, guint i, double pixel)
{
  const WaterBottle *bottle = &scene->shown.bottles[i];
  WaterBox box = scene->document->picture.boxes[i];
  double radius = measure_radius (box, bottle->capacity, pixel);
  /* Where a bottle is missing, the layers that were found are not at fault. */
  gboolean blames = water_cure_find (scene) != WATER_CURE_ADD_BOTTLE;

  for (guint j = 0; j < bottle->capacity; j++)
    {
      WaterBox layer = water_picture_reading_locate_layer (box, bottle->capacity, j);

      if (scene->document->picture.doubtful[i] >> j & 1)
        draw_water_overlay_box (cr, layer, DRAW_WATER_DOUBT_COLOUR, pixel);
      else if (blames && water_counts_blame (&scene->counts, bottle->layers[j]))
        draw_water_overlay_box (cr, layer, style->theme.error, pixel);
      else if (!scene->display->wants_dots)
        continue;
      draw_disc (
          cr, style, bottle->layers[j],
          (DrawWaterPoint){ box.x + box.width - 0.35 * radius, layer.y + layer.height / 2.0 },
          radius, pixel);
    }
}

/* A small picture of what lies on the bottle, and the colour that it names. */
static void
draw_obstacle (cairo_t *cr,
               const DrawWaterStyle *style,
               const WaterObstacle *obstacle,
               WaterBox box,
               double pixel)
{
  WaterColour named = obstacle->colour != WATER_EMPTY ? obstacle->colour : obstacle->until_colour;
  double side = 0.8 * box.width, x = box.x + (box.width - side) / 2, y = box.y - 1.1 * side;

  cairo_new_path (cr);
  draw_shape_rounded_rectangle (cr, x, y, side, side, side / 5);
  draw_colour_set (cr, style->theme.background, 0.9);
  cairo_fill (cr);
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, side, side);
  draw_water_cover_icon (cr, &style->theme, water_obstacle_get_appearance (obstacle));
  cairo_restore (cr);
  if (named != WATER_EMPTY)
    draw_disc (cr, style, named, (DrawWaterPoint){ x + side, y + side / 2 },
               measure_radius (box, 1, pixel), pixel);
}

static void
draw_number (cairo_t *cr, WaterBox box, guint number, DrawColour ground, double pixel)
{
  g_autofree char *text = g_strdup_printf ("%u", number);
  double size = fmin (NUMBER_SIZE * pixel, 0.55 * box.width);
  double x = box.x + box.width / 2.0, y = box.y + box.height + 1.3 * size;

  cairo_new_path (cr);
  draw_shape_rounded_rectangle (cr, x - size, y - 0.75 * size, 2 * size, 1.5 * size, 0.75 * size);
  draw_colour_set (cr, ground, ground == BLACK ? 0.65 : 1);
  cairo_fill (cr);
  draw_colour_set (cr, draw_colour_ink (ground), 1);
  draw_water_symbol_label (cr, text, x, y, size);
}

/* BLACK for a bottle that has no part in what is going on. */
static DrawColour
choose_highlight (const DrawTheme *theme, const WaterScene *scene, guint i)
{
  const WaterObstacle *placing = &scene->shown.obstacles[MAX (scene->editor->placing, 0)];
  guint64 chosen = scene->editor->selected;

  if (scene->editor->placing >= 0)
    chosen |= placing->bottles | placing->until_bottles;
  else if (scene->open_question == WATER_OPEN_QUESTION_COVER)
    chosen |= WATER_BIT (water_open_question_find_cover (scene->document));

  if (chosen & WATER_BIT (i))
    return theme->accent;
  return scene->document->picture.unknown_covers & WATER_BIT (i) ? DRAW_WATER_DOUBT_COLOUR : BLACK;
}

void
draw_water_overlay_reading (cairo_t *cr,
                            const DrawWaterStyle *style,
                            const WaterScene *scene,
                            double pixel)
{
  const WaterLevel *level = &scene->shown;

  for (guint i = 0; i < level->n_bottles; i++)
    {
      WaterBox box = scene->document->picture.boxes[i];
      DrawColour highlight = choose_highlight (&style->theme, scene, i);

      if (box.width == 0)
        continue;
      if (highlight != BLACK)
        draw_water_overlay_box (cr, box, highlight, pixel);
      draw_layers (cr, style, scene, i, pixel);
      draw_number (cr, box, i + 1, highlight, pixel);
      for (guint j = 0; j < level->n_obstacles; j++)
        if (level->obstacles[j].bottles & ~scene->document->picture.unknown_covers & WATER_BIT (i))
          draw_obstacle (cr, style, &level->obstacles[j], box, pixel);
    }
}
