/* Arcs are tried that differ in how high they rise, how far they bow to one side and how steeply
 * they leave. The cheapest wins: short, round, and over as little as can be. */
#include "draw/water/arrow.h"

#include "draw/shape.h"
#include "draw/water/symbol.h"

#include <math.h>

#define STEP 0.2 /* between the points at which an arc is judged */
#define SWINGS 33
#define HEAD 0.42
#define LINE 0.11
#define BADGE 0.56 /* its height */

/* What one unit of length costs. */
#define OVER_NOTHING 1
#define OVER_BOTTLE 1.4
#define OVER_NUMBER 10000 /* for each point there, or off the board */
#define BENDING 0.8       /* times the curvature squared */
#define SLANTING 3        /* for arriving sideways, and not from above */

static double
price_point (const DrawWaterLayout *layout, WaterMove move, DrawWaterPoint point)
{
  double price = OVER_NOTHING;

  if (point.x < 0 || point.x > layout->width || point.y < 0)
    return OVER_NUMBER;
  for (guint i = 0; i < layout->n_bottles; i++)
    {
      gboolean framed = i == move.from || i == move.to; /* and so larger */
      double across = fabs (point.x - layout->numbers[i].x), down = point.y - layout->numbers[i].y;

      if (across < (framed ? 0.66 : 0.48) && fabs (down) < (framed ? 0.44 : 0.36))
        return OVER_NUMBER;
      if (across < 0.55 && down < 0 && point.y > layout->cells[i].y + 0.15)
        price = OVER_BOTTLE;
    }
  return price;
}

static double
measure (DrawWaterPoint from, DrawWaterPoint to)
{
  return hypot (to.x - from.x, to.y - from.y);
}

/* Gives up once it is past @enough. */
static double
price_arc (const DrawWaterLayout *layout, WaterMove move, DrawWaterCurve arc, double enough)
{
  const DrawWaterPoint *p = arc.p;
  int count =
      (int) ((measure (p[0], p[1]) + measure (p[1], p[2]) + measure (p[2], p[3])) / STEP) + 8;
  double heading = atan2 (p[1].y - p[0].y, p[1].x - p[0].x);
  double price = SLANTING * (1 - (p[3].y - p[2].y) / measure (p[2], p[3]));
  DrawWaterPoint last = p[0];

  for (int i = 1; i <= count && price < enough; i++)
    {
      DrawWaterPoint point = draw_water_curve_at (arc, (double) i / count);
      double length = MAX (measure (last, point), 1e-6), over = price_point (layout, move, point);
      double turn = remainder (atan2 (point.y - last.y, point.x - last.x) - heading, 2 * G_PI);

      price += (over < OVER_NUMBER ? length * over : over) + BENDING * turn * turn / length;
      heading += turn;
      last = point;
    }
  return price;
}

typedef struct
{
  const DrawWaterLayout *layout;
  WaterMove move;
  DrawWaterPoint from, to;
  DrawWaterCurve best;
  double least;
} Search;

static void
try_arc (Search *search, DrawWaterPoint leaving, DrawWaterPoint arriving)
{
  DrawWaterCurve arc = { { search->from, leaving, arriving, search->to } };
  double price = price_arc (search->layout, search->move, arc, search->least);

  if (price < search->least)
    search->best = arc, search->least = price;
}

/* Gives 0, then values ever further to either side of it. */
static double
swing (int nth)
{
  return 0.15 * (nth % 2 == 0 ? -nth : nth + 1);
}

static void
try_bows (Search *search)
{
  static const double rises[] = { 0.5, 0.7, 0.9, 1.2, 1.6, 2.1, 2.8, 3.6 };
  DrawWaterPoint from = search->from, to = search->to;

  for (int bow = 0; bow < SWINGS; bow++)
    for (int lean = 0; lean < 4; lean++)
      for (guint rise = 0; rise < G_N_ELEMENTS (rises); rise++)
        {
          double inward = (to.x - from.x) * 0.14 * lean, top = MIN (from.y, to.y) - rises[rise];

          try_arc (search, (DrawWaterPoint){ from.x + inward + swing (bow), top },
                   (DrawWaterPoint){ to.x - inward + swing (bow), top });
        }
}

/* From one row to another, each end may need a bow of its own. */
static void
try_threads (Search *search)
{
  DrawWaterPoint from = search->from, to = search->to;
  double drop = fabs (to.y - from.y);

  for (int leaving = 0; leaving < SWINGS; leaving++)
    for (int arriving = 0; arriving < SWINGS; arriving++)
      for (int third = 1; third <= 3; third++)
        {
          double high = MIN (from.y, to.y) - 1.6, low = MAX (from.y, to.y) - drop * third / 3;

          try_arc (search, (DrawWaterPoint){ from.x + swing (leaving), from.y < to.y ? high : low },
                   (DrawWaterPoint){ to.x + swing (arriving), from.y < to.y ? low : high });
        }
}

DrawWaterCurve
draw_water_arrow_find (const DrawWaterLayout *layout, WaterMove move)
{
  Search search = { layout, move, draw_water_layout_mouth (layout, move.from),
                    draw_water_layout_mouth (layout, move.to), .least = G_MAXDOUBLE };

  search.from.y -= DRAW_WATER_LIFT + 0.1;
  search.to.y -= 0.2;
  try_bows (&search);
  if (fabs (layout->numbers[move.from].y - layout->numbers[move.to].y) > 1)
    try_threads (&search);
  return search.best;
}

/* Where the arc is highest, and so clear of the bottles at its ends. */
static DrawWaterPoint
find_crest (DrawWaterCurve arc)
{
  DrawWaterPoint crest = arc.p[0];

  for (int i = 1; i < 40; i++)
    if (draw_water_curve_at (arc, i / 40.0).y < crest.y)
      crest = draw_water_curve_at (arc, i / 40.0);
  crest.y = MAX (crest.y, BADGE / 2);
  return crest;
}

static void
draw_badge (cairo_t *cr, const DrawTheme *theme, DrawWaterPoint middle, guint amount)
{
  g_autofree char *text = g_strdup_printf ("×%u", amount);
  double width = BADGE * (amount < 10 ? 1.5 : 1.9);

  draw_shape_rounded_rectangle (cr, middle.x - width / 2, middle.y - BADGE / 2, width, BADGE,
                                BADGE / 2);
  draw_colour_set (cr, theme->foreground, 1);
  cairo_fill (cr);
  draw_colour_set (cr, theme->background, 1);
  draw_water_symbol_label (cr, text, middle.x, middle.y, 0.7 * BADGE);
}

void
draw_water_arrow (cairo_t *cr, const DrawTheme *theme, DrawWaterCurve arc, guint amount)
{
  DrawWaterPoint end = arc.p[3], before = draw_water_curve_at (arc, 0.98);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (int halo = TRUE; halo >= FALSE; halo--)
    {
      draw_colour_set (cr, halo ? theme->background : theme->foreground, 1);
      cairo_set_line_width (cr, halo ? 2 * LINE : LINE);
      draw_water_curve_trace (cr, arc, 0, 1);
      cairo_stroke (cr);

      cairo_save (cr);
      cairo_translate (cr, end.x, end.y);
      cairo_rotate (cr, atan2 (end.y - before.y, end.x - before.x));
      cairo_move_to (cr, HEAD * 0.7, 0);
      cairo_line_to (cr, -HEAD * 0.15, HEAD * 0.45);
      cairo_line_to (cr, -HEAD * 0.15, -HEAD * 0.45);
      cairo_close_path (cr);
      cairo_fill_preserve (cr);
      cairo_stroke (cr);
      cairo_restore (cr);
    }
  if (amount > 0)
    draw_badge (cr, theme, find_crest (arc), amount);
  cairo_restore (cr);
}
