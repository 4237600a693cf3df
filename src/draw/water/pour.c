#include "draw/water/pour.h"

#include "core/water/rules.h"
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

static DrawWaterPoint
between (DrawWaterPoint from, DrawWaterPoint to, double t)
{
  return (DrawWaterPoint){ from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t };
}

/* A Bézier curve, by its four points. */
typedef struct
{
  DrawWaterPoint p[4];
} Curve;

static DrawWaterPoint
point_on (Curve curve, double t)
{
  for (int count = 3; count > 0; count--)
    for (int i = 0; i < count; i++)
      curve.p[i] = between (curve.p[i], curve.p[i + 1], t);
  return curve.p[0];
}

static void
trace_curve (cairo_t *cr, Curve curve, double from, double to)
{
  cairo_new_path (cr);
  for (int i = 0; i <= 48; i++)
    {
      DrawWaterPoint point = point_on (curve, from + (to - from) * i / 48);

      cairo_line_to (cr, point.x, point.y);
    }
}

/* Up out of one mouth and down into another. */
static Curve
make_hop (DrawWaterPoint from, DrawWaterPoint to, double rise)
{
  double side = fabs (to.x - from.x) < 0.5 ? 1.6 : 0;

  return (Curve){ { from, { from.x + side, from.y - rise }, { to.x + side, to.y - rise }, to } };
}

static void
trace_route (cairo_t *cr, const DrawWaterPoint *points, guint count)
{
  cairo_move_to (cr, points[0].x, points[0].y);
  for (guint i = 1; i + 1 < count; i++)
    {
      DrawWaterPoint corner = points[i], a = points[i - 1], b = points[i + 1];
      double in = MAX (hypot (corner.x - a.x, corner.y - a.y), 0.01);
      double out = MAX (hypot (corner.x - b.x, corner.y - b.y), 0.01);
      double radius = MIN (0.3, MIN (in, out) / 2);

      a = between (corner, a, radius / in);
      b = between (corner, b, radius / out);
      cairo_line_to (cr, a.x, a.y);
      cairo_curve_to (cr, corner.x, corner.y, corner.x, corner.y, b.x, b.y);
    }
  cairo_line_to (cr, points[count - 1].x, points[count - 1].y);
}

/* The height of the clear lane above the row that @bottle stands in. */
static double
find_lane (const DrawWaterLayout *layout, guint bottle)
{
  guint row = 0, first = 0;
  double lane = G_MAXDOUBLE;

  while (first + layout->rows.lengths[row] <= bottle)
    first += layout->rows.lengths[row++];
  for (guint i = first; i < first + layout->rows.lengths[row]; i++)
    lane = MIN (lane, layout->cells[i].y);
  return lane - (row == 0 ? 0.25 : -0.02);
}

/* It keeps to the lanes between the bottles, so that it hides none of their layers. */
void
draw_water_pour_arrow (cairo_t *cr,
                       const DrawWaterStyle *style,
                       const DrawWaterLayout *layout,
                       WaterMove move)
{
  DrawWaterPoint from = draw_water_layout_mouth (layout, move.from);
  DrawWaterPoint to = draw_water_layout_mouth (layout, move.to);
  double from_lane = find_lane (layout, move.from), to_lane = find_lane (layout, move.to);
  gboolean rightward = to.x != from.x ? to.x > from.x : from.x < layout->width / 2;
  double gap = from.x + (rightward ? 0.5 : -0.5) * DRAW_WATER_CELL_WIDTH;
  DrawWaterPoint start = { from.x, from.y - DRAW_WATER_LIFT }, tip = { to.x, to.y + 0.3 };
  DrawWaterPoint end = { tip.x, tip.y - 0.4 };

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (int halo = TRUE; halo >= FALSE; halo--)
    {
      draw_colour_set (cr, halo ? style->theme.background : style->theme.foreground, 1);
      cairo_set_line_width (cr, halo ? 0.22 : 0.11);
      if (from_lane == to_lane)
        trace_route (cr, (DrawWaterPoint[]){ start, { from.x, from_lane }, { to.x, to_lane }, end },
                     4);
      else
        trace_route (cr,
                     (DrawWaterPoint[]){ start,
                                         { from.x, from_lane },
                                         { gap, from_lane },
                                         { gap, to_lane },
                                         { to.x, to_lane },
                                         end },
                     6);
      cairo_stroke (cr);

      cairo_move_to (cr, tip.x, tip.y);
      cairo_rel_line_to (cr, -0.24, -0.4);
      cairo_rel_line_to (cr, 0.48, 0);
      cairo_close_path (cr);
      cairo_fill_preserve (cr);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

typedef struct
{
  cairo_t *cr;
  const DrawWaterStyle *style;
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
  draw_at (scene, &scene->source, between (home, pouring, there),
           (DrawWaterPose){ .tilt = tilt, .off_top = poured });
  if (t > 0.27 && t < 0.8)
    {
      trace_curve (scene->cr, (Curve){ { lip, { surface.x, lip.y }, surface, surface } },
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
  Curve hose = make_hop (spout, above, 1.8);

  hose.p[1].y = spout.y + 1.8;
  draw_at (scene, &scene->target, scene->to, (DrawWaterPose){ .off_top = scene->amount - poured });
  draw_at (scene, &scene->source, scene->from,
           (DrawWaterPose){ .off_bottom = scene->amount * phase (t, 0, 0.75) });
  trace_curve (scene->cr, hose, phase (t, 0.72, 0.9), phase (t, 0, 0.2));
  if (t > 0.2)
    cairo_line_to (scene->cr, surface.x, surface.y);
  if (t < 0.9)
    stroke_stream (scene);
  cairo_new_path (scene->cr);
}

static void
draw_hopping (const Scene *scene, double t)
{
  double half = scene->style->layer_height / 2;
  DrawWaterPoint start = { scene->from.x,
                           scene->from.y + half +
                               draw_water_bottle_surface (scene->style, scene->source.capacity,
                                                          scene->source.height) };
  DrawWaterPoint end = find_surface (scene, 1), ball;
  Curve hop = make_hop ((DrawWaterPoint){ scene->from.x, scene->from.y - 0.3 },
                        (DrawWaterPoint){ scene->to.x, scene->to.y - 0.3 }, 0.7);

  end.y += half;
  if (t < 0.2)
    ball = between (start, hop.p[0], t / 0.2);
  else if (t < 0.75)
    ball = point_on (hop, (t - 0.2) / 0.55);
  else
    ball = between (hop.p[3], end, (t - 0.75) / 0.25);

  draw_at (scene, &scene->target, scene->to, (DrawWaterPose){ .off_top = 1 });
  draw_at (scene, &scene->source, scene->from, (DrawWaterPose){ .off_top = 1 });
  draw_water_sample_ball (scene->cr, scene->style, scene->colour, ball.x, ball.y);
}

void
draw_water_pour (cairo_t *cr,
                 const DrawWaterStyle *style,
                 const DrawWaterLayout *layout,
                 const WaterLevel *position,
                 WaterPour pour,
                 double progress)
{
  Scene scene = {
    .cr = cr,
    .style = style,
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
  if (position->rule == WATER_RULE_BALL)
    draw_hopping (&scene, progress);
  else if (position->rule == WATER_RULE_DRAIN)
    draw_draining (&scene, progress);
  else
    draw_tipping (&scene, from_left ? 1 : -1, progress);
  cairo_restore (cr);
}
