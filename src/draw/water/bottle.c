/* Liquid stays level and keeps its volume as a bottle tilts: each surface is found by halving,
 * as the height below which the turned outline has the area of the layers under it. */
#include "draw/water/bottle.h"

#include "draw/shape.h"
#include "draw/water/sample.h"

#include <math.h>

#define WALL 0.075
#define INSIDE (0.5 - WALL)
#define HEADROOM 0.42
#define FOOT 0.08 /* the round bottom layer is this much taller, to look like the rest */
#define THREAD 0.14
#define ARC_STEPS 12
#define N_POINTS (2 * ARC_STEPS + 3)

typedef struct
{
  double x[N_POINTS];
  double y[N_POINTS];
} Outline;

double
draw_water_bottle_surface (const DrawWaterStyle *style, guint capacity, double layers)
{
  double foot = draw_water_style_has_pieces (style) ? 0 : FOOT * (1 - MIN (layers, 1));

  return HEADROOM + (capacity - layers) * style->layer_height + foot;
}

double
draw_water_bottle_height (const DrawWaterStyle *style, guint capacity)
{
  return draw_water_bottle_surface (style, capacity, 0) + WALL;
}

/* The inside of the glass, from the left lip round to the right. */
static Outline
make_outline (const DrawWaterStyle *style, guint capacity, double tilt)
{
  double centre = draw_water_bottle_surface (style, capacity, 0) - INSIDE;
  Outline outline;

  for (int i = 0; i < N_POINTS; i++)
    {
      double angle = G_PI * CLAMP (i - 1, 0, 2 * ARC_STEPS) / (2 * ARC_STEPS);
      double x = -INSIDE * cos (angle);
      double y = i == 0 || i == N_POINTS - 1 ? 0 : centre + INSIDE * sin (angle);

      outline.x[i] = x * cos (tilt) - y * sin (tilt);
      outline.y[i] = x * sin (tilt) + y * cos (tilt);
    }
  return outline;
}

static double
area_below (const Outline *outline, double level)
{
  double area = 0;

  for (int i = 0, j = N_POINTS - 1; i < N_POINTS; j = i++)
    {
      double from = MAX (outline->y[j], level), to = MAX (outline->y[i], level);

      if (from != to)
        {
          double along = ((from + to) / 2 - outline->y[j]) / (outline->y[i] - outline->y[j]);

          area += (outline->x[j] + along * (outline->x[i] - outline->x[j])) * (to - from);
        }
    }
  return fabs (area);
}

static double
volume_of (const DrawWaterStyle *style, guint capacity, double layers)
{
  Outline upright = make_outline (style, capacity, 0);

  return area_below (&upright, draw_water_bottle_surface (style, capacity, layers));
}

static double
tilted_surface (const DrawWaterStyle *style, guint capacity, double layers, double tilt)
{
  double high = -2, low = draw_water_bottle_height (style, capacity) + 1, volume;
  Outline outline;

  if (tilt == 0)
    return draw_water_bottle_surface (style, capacity, layers);

  outline = make_outline (style, capacity, tilt);
  volume = volume_of (style, capacity, layers);
  for (int i = 0; i < 16; i++)
    {
      double middle = (high + low) / 2;

      *(area_below (&outline, middle) > volume ? &high : &low) = middle;
    }
  return low;
}

double
draw_water_bottle_spill_angle (const DrawWaterStyle *style, guint capacity, double layers)
{
  double volume = volume_of (style, capacity, layers), least = 0, most = G_PI * 0.51;

  for (int i = 0; i < 14; i++)
    {
      double middle = (least + most) / 2;
      Outline outline = make_outline (style, capacity, middle);

      *(area_below (&outline, outline.y[N_POINTS - 1]) > volume ? &least : &most) = middle;
    }
  return most;
}

/* An open U, @inset in from the outside of the glass. */
static void
trace_tube (cairo_t *cr, double height, double inset)
{
  cairo_move_to (cr, inset - 0.5, 0);
  cairo_arc_negative (cr, 0, height - 0.5, 0.5 - inset, G_PI, 0);
  cairo_line_to (cr, 0.5 - inset, 0);
}

/* Top layer first, each filling all that is below its surface, so that no seam shows. */
static void
draw_liquid (cairo_t *cr,
             const DrawWaterStyle *style,
             const WaterBottle *bottle,
             DrawWaterPose pose)
{
  double reach = draw_water_bottle_height (style, bottle->capacity) + 2;
  WaterColour above = WATER_EMPTY;

  for (int i = bottle->height - 1; i >= 0; i--)
    {
      double top = MIN (i + 1, bottle->height - pose.off_top) - pose.off_bottom, y;
      DrawColour rgb = draw_water_style_colour (style, bottle->layers[i]);

      if (top <= MAX (i - pose.off_bottom, 0) + 0.001)
        continue;

      y = tilted_surface (style, bottle->capacity, top, pose.tilt);
      draw_colour_set (cr, rgb, 1);
      cairo_rectangle (cr, -reach, y, 2 * reach, reach);
      cairo_fill (cr);

      /* A bright skin on top, and a faint line between equal layers so they can be counted. */
      if (above == WATER_EMPTY)
        draw_colour_set (cr, 0xffffff, 0.35);
      else
        draw_colour_set (cr, draw_colour_ink (rgb), style->theme.high_contrast ? 0.6 : 0.13);
      if (above == WATER_EMPTY || above == bottle->layers[i] || style->theme.high_contrast)
        cairo_rectangle (cr, -reach, y, 2 * reach, above == WATER_EMPTY ? 0.07 : 0.02);
      cairo_fill (cr);
      above = bottle->layers[i];
    }
}

static void
draw_contents (cairo_t *cr,
               const DrawWaterStyle *style,
               const WaterBottle *bottle,
               DrawWaterPose pose)
{
  cairo_save (cr);
  if (!draw_water_style_has_pieces (style))
    {
      trace_tube (cr, draw_water_bottle_height (style, bottle->capacity), WALL);
      cairo_clip (cr);
      cairo_rotate (cr, -pose.tilt);
      draw_liquid (cr, style, bottle, pose);
    }

  for (int i = ceil (pose.off_bottom); i + 1 <= bottle->height - pose.off_top; i++)
    {
      double y = draw_water_bottle_surface (style, bottle->capacity, i + 1 - pose.off_bottom) +
                 style->layer_height / 2;

      if (draw_water_style_has_pieces (style))
        draw_water_sample_piece (cr, style, bottle->layers[i], 0, y - 0.015);
      else if (fabs (pose.tilt) < 0.1)
        draw_water_sample_sign (cr, style, bottle->layers[i], 0, y);
    }
  cairo_restore (cr);
}

static void
draw_sheen (cairo_t *cr, const DrawWaterStyle *style, double height)
{
  cairo_pattern_t *curve = cairo_pattern_create_linear (-0.5, 0, 0.5, 0);
  cairo_pattern_t *glint = cairo_pattern_create_linear (0, 0, 0, height);
  double strength = style->rule == WATER_RULE_BALL ? 0.4 : 1;

  draw_colour_add_stop (curve, 0, 0x000000, 0.13 * strength);
  draw_colour_add_stop (curve, 0.2, 0x000000, 0);
  draw_colour_add_stop (curve, 0.6, 0x000000, 0);
  draw_colour_add_stop (curve, 1, 0x000000, 0.17 * strength);
  trace_tube (cr, height, WALL);
  cairo_set_source (cr, curve);
  cairo_fill (cr);

  draw_colour_add_stop (glint, 0, 0xffffff, (style->theme.dark ? 0.3 : 0.6) * strength);
  draw_colour_add_stop (glint, 1, 0xffffff, 0.12 * strength);
  draw_shape_rounded_rectangle (cr, -0.335, 0.24, 0.09, MAX (height - 0.72, 0.1), 0.045);
  cairo_set_source (cr, glint);
  cairo_fill (cr);

  cairo_pattern_destroy (curve);
  cairo_pattern_destroy (glint);
}

/* The lip, or a draining bottle's spout. */
static void
draw_collar (cairo_t *cr, const DrawTheme *theme, double y, double width, DrawColour edge)
{
  draw_shape_rounded_rectangle (cr, -width / 2, y - 0.07, width, 0.15, 0.07);
  draw_colour_set (cr, theme->dark ? 0x565d6b : 0xf3f6fb, 1);
  cairo_fill_preserve (cr);
  draw_colour_set (cr, edge, 1);
  cairo_stroke (cr);
}

/* A threaded bolt on its head. */
static void
draw_peg (cairo_t *cr, const DrawTheme *theme, double height)
{
  DrawColour steel = theme->dark ? 0x8891a1 : 0xb4bcc9, shade = theme->dark ? 0x555c69 : 0x7f8999;

  cairo_new_path (cr);
  cairo_set_line_width (cr, 0.03);
  draw_shape_rounded_rectangle (cr, -0.17, 0, 0.34, height, 0.1);
  draw_colour_set (cr, steel, 1);
  cairo_fill_preserve (cr);
  for (int turn = 1; (turn + 1) * THREAD < height; turn++)
    {
      cairo_move_to (cr, -0.17, turn * THREAD + 0.06);
      cairo_line_to (cr, 0.17, turn * THREAD);
    }
  draw_colour_set (cr, shade, 1);
  cairo_stroke (cr);

  draw_shape_rounded_rectangle (cr, -0.66, height - WALL - 0.02, 1.32, 0.17, 0.07);
  draw_colour_set (cr, steel, 1);
  cairo_fill_preserve (cr);
  draw_colour_set (cr, shade, 1);
  cairo_stroke (cr);
}

static void
draw_glass (cairo_t *cr, const DrawWaterStyle *style, const WaterBottle *bottle, DrawWaterPose pose)
{
  const DrawTheme *theme = &style->theme;
  double height = draw_water_bottle_height (style, bottle->capacity);
  DrawColour edge = theme->high_contrast ? theme->foreground : theme->dark ? 0x9aa3b5 : 0x8f9aad;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rotate (cr, pose.tilt);
  trace_tube (cr, height, 0);
  draw_colour_set (cr, theme->dark ? 0x3a3f4a : 0xf4f8fd, 0.8);
  cairo_fill (cr);

  draw_contents (cr, style, bottle, pose);
  if (!theme->high_contrast)
    draw_sheen (cr, style, height);

  cairo_set_line_width (cr, theme->high_contrast ? 0.055 : 0.038);
  trace_tube (cr, height, 0.01);
  draw_colour_set (cr, edge, 1);
  cairo_stroke (cr);
  draw_collar (cr, theme, 0, 1.16, edge);
  if (style->rule == WATER_RULE_DRAIN)
    draw_collar (cr, theme, height + 0.03, 0.34, edge);
  cairo_restore (cr);
}

void
draw_water_bottle (cairo_t *cr,
                   const DrawWaterStyle *style,
                   const WaterBottle *bottle,
                   DrawWaterPose pose)
{
  if (style->pegs)
    {
      draw_peg (cr, &style->theme, draw_water_bottle_height (style, bottle->capacity));
      draw_contents (cr, style, bottle, pose);
    }
  else
    draw_glass (cr, style, bottle, pose);
}
