#include "draw/water/pour.h"

#include "core/water/rules/rules.h"
#include "draw/water/sample.h"

#include <math.h>

#define STREAM_WIDTH 0.13

/* Eases from 0 to 1 as @t goes from @start to @end. */
static double
phase (double t, double start, double end)
{
  t = CLAMP ((t - start) / (end - start), 0, 1);
  return t * t * (3 - 2 * t);
}

/* Up out of one mouth and down into another. */
static DrawWaterCurve
make_hop (DrawWaterPoint from, DrawWaterPoint to, double rise)
{
  double side = fabs (to.x - from.x) < 0.5 ? 1.6 : 0;

  return (DrawWaterCurve){
    { from, { from.x + side, from.y - rise }, { to.x + side, to.y - rise }, to }
  };
}

typedef struct
{
  cairo_t *cr;
  const DrawWaterStyle *style;
  const DrawWaterCovers *covers;
  WaterMove move;
  WaterBottle source, target; /* each as it is when it holds what is poured */
  DrawWaterPoint from, to;
  WaterColour colour;
  guint amount;
} Scene;

static void
draw_at (const Scene *scene, const WaterBottle *bottle, DrawWaterPoint mouth, DrawWaterPose pose)
{
  cairo_save (scene->cr);
  cairo_translate (scene->cr, mouth.x, mouth.y);
  draw_water_bottle (scene->cr, scene->style, bottle, pose);
  cairo_rotate (scene->cr, pose.tilt);
  draw_water_cover (scene->cr, scene->style, scene->covers,
                    bottle == &scene->source ? scene->move.from : scene->move.to);
  cairo_restore (scene->cr);
}

/* The middle of the target's surface, with @poured layers received. */
static DrawWaterPoint
find_surface (const Scene *scene, double poured)
{
  return (DrawWaterPoint){ scene->to.x,
                           scene->to.y + draw_water_bottle_surface (
                                             scene->style, scene->target.capacity,
                                             scene->target.height - scene->amount + poured) };
}

static void
stroke_stream (const Scene *scene)
{
  draw_colour_set (scene->cr, draw_water_style_colour (scene->style, scene->colour), 1);
  cairo_set_line_width (scene->cr, STREAM_WIDTH);
  cairo_stroke (scene->cr);
}

/* @side is 1 where the bottle pours to its right, and -1 to its left. */
static void
draw_tipping (const Scene *scene, double side, double t)
{
  double poured = scene->amount * phase (t, 0.26, 0.76);
  double there = phase (t, 0, 0.28) - phase (t, 0.76, 1);
  double tilt = side * there *
                draw_water_bottle_spill_angle (scene->style, scene->source.capacity,
                                               scene->source.height - poured);
  DrawWaterPoint lip = { scene->to.x - side * 0.04, scene->to.y - 0.4 };
  DrawWaterPoint pouring = { lip.x - side * 0.43 * cos (tilt), lip.y - 0.43 * fabs (sin (tilt)) };
  DrawWaterPoint home = { scene->from.x, scene->from.y - (t < 0.5 ? DRAW_WATER_LIFT : 0) };
  DrawWaterPoint surface = find_surface (scene, poured);

  draw_at (scene, &scene->target, scene->to, (DrawWaterPose){ .off_top = scene->amount - poured });
  draw_at (scene, &scene->source, draw_water_curve_between (home, pouring, there),
           (DrawWaterPose){ .tilt = tilt, .off_top = poured });
  if (t > 0.27 && t < 0.8)
    {
      draw_water_curve_trace (scene->cr,
                              (DrawWaterCurve){ { lip, { surface.x, lip.y }, surface, surface } },
                              phase (t, 0.73, 0.8), phase (t, 0.27, 0.34));
      stroke_stream (scene);
    }
}

static void
draw_draining (const Scene *scene, double t)
{
  double poured = scene->amount * phase (t, 0.2, 0.9);
  DrawWaterPoint spout = { scene->from.x,
                           scene->from.y + 0.1 +
                               draw_water_bottle_height (scene->style, scene->source.capacity) };
  DrawWaterPoint above = { scene->to.x, scene->to.y - 0.1 };
  DrawWaterPoint surface = find_surface (scene, poured);
  DrawWaterCurve hose = make_hop (spout, above, 1.8);

  hose.p[1].y = spout.y + 1.8;
  draw_at (scene, &scene->target, scene->to, (DrawWaterPose){ .off_top = scene->amount - poured });
  draw_at (scene, &scene->source, scene->from,
           (DrawWaterPose){ .off_bottom = scene->amount * phase (t, 0, 0.75) });
  draw_water_curve_trace (scene->cr, hose, phase (t, 0.72, 0.9), phase (t, 0, 0.2));
  if (t > 0.2)
    cairo_line_to (scene->cr, surface.x, surface.y);
  if (t < 0.9)
    stroke_stream (scene);
  cairo_new_path (scene->cr);
}

/* Where the @nth piece to leave is, at @t of its own way. */
static DrawWaterPoint
find_piece (const Scene *scene, guint nth, double t)
{
  gboolean drains = scene->style->rule == WATER_RULE_DRAIN;
  double half = scene->style->layer_height / 2;
  double layers = drains ? nth + 1 : scene->source.height - nth;
  DrawWaterPoint start = { scene->from.x, scene->from.y + half +
                                              draw_water_bottle_surface (
                                                  scene->style, scene->source.capacity, layers) };
  DrawWaterPoint way_out = { start.x, scene->from.y - 0.3 }, end = find_surface (scene, nth + 1);
  DrawWaterCurve hop;

  if (drains)
    way_out = (DrawWaterPoint){ start.x + DRAW_WATER_CELL_WIDTH / 2, start.y };
  hop = make_hop (way_out, (DrawWaterPoint){ scene->to.x, scene->to.y - 0.3 }, 0.7);
  end.y += half;
  if (t < 0.2)
    return draw_water_curve_between (start, way_out, t / 0.2);
  if (t < 0.75)
    return draw_water_curve_at (hop, (t - 0.2) / 0.55);
  return draw_water_curve_between (hop.p[3], end, (t - 0.75) / 0.25);
}

/* The pieces of a run go one close behind another. */
static void
draw_hopping (const Scene *scene, double t)
{
  double lag = MIN (0.15, 0.5 / scene->amount), flight = 1 - lag * (scene->amount - 1);
  DrawWaterPose gone = { .off_top = scene->amount };

  if (scene->style->rule == WATER_RULE_DRAIN)
    gone = (DrawWaterPose){ .off_bottom = scene->amount };
  draw_at (scene, &scene->target, scene->to, (DrawWaterPose){ .off_top = scene->amount });
  draw_at (scene, &scene->source, scene->from, gone);
  for (guint i = 0; i < scene->amount; i++)
    {
      DrawWaterPoint piece = find_piece (scene, i, CLAMP ((t - lag * i) / flight, 0, 1));

      draw_water_sample_piece (scene->cr, scene->style, scene->colour, piece.x, piece.y);
    }
}

void
draw_water_pour (cairo_t *cr,
                 const DrawWaterStyle *style,
                 const DrawWaterLayout *layout,
                 const DrawWaterCovers *covers,
                 WaterPour pour,
                 double progress)
{
  const WaterLevel *position = covers->position;
  Scene scene = {
    .cr = cr,
    .style = style,
    .covers = covers,
    .move = pour.move,
    .source = position->bottles[pour.move.from],
    .target = position->bottles[pour.move.to],
    .from = draw_water_layout_mouth (layout, pour.move.from),
    .to = draw_water_layout_mouth (layout, pour.move.to),
    .colour = water_rules_pouring_colour (position, pour.move.from),
    .amount = pour.amount,
  };
  double length = draw_water_bottle_height (style, scene.source.capacity);
  gboolean from_left = scene.from.x <= scene.to.x;

  /* It pours from the side that it came from, unless it would then hang over the edge. */
  if ((from_left ? scene.to.x : layout->width - scene.to.x) < length)
    from_left = scene.to.x > layout->width / 2;
  memset (scene.target.layers + scene.target.height, scene.colour, pour.amount);
  scene.target.height += pour.amount;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (draw_water_style_has_pieces (style))
    draw_hopping (&scene, progress);
  else if (position->rule == WATER_RULE_DRAIN)
    draw_draining (&scene, progress);
  else
    draw_tipping (&scene, from_left ? 1 : -1, progress);
  cairo_restore (cr);
}
