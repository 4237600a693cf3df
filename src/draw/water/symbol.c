#include "draw/water/symbol.h"

#include "draw/text.h"

#include <math.h>

/* A polygon whose corners alternate between the full radius and @waist of it. */
typedef struct
{
  int corners;
  double waist;
  double turn; /* in whole turns */
  double size; /* to even out how large the shapes look */
} Shape;

static const Shape shapes[] = {
  { 32, 1, 0, 0.9 },        /* circle */
  { 3, 1, 0, 1.15 },        /* triangle */
  { 4, 1, 0.125, 1.1 },     /* square */
  { 10, 0.45, 0, 1.2 },     /* star */
  { 4, 0.7, 0, 1.2 },       /* diamond */
  { 3, 1, 0.5, 1.15 },      /* triangle, down */
  { 8, 0.35, 0.125, 1.35 }, /* cross */
  { 4, 0.45, 0.25, 1.4 },   /* lens */
  { 3, 1, 0.25, 1.15 },     /* triangle, right */
  { 8, 0.35, 0, 1.3 },      /* sparkle */
  { 3, 1, 0.75, 1.15 },     /* triangle, left */
  { 16, 0.6, 0, 1.15 },     /* sun */
};

void
draw_water_symbol_label (cairo_t *cr, const char *text, double x, double y, double size)
{
  /* Pango rounds sizes and positions, so it is given large ones. */
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size / 64, size / 64);
  draw_text (cr, text, 0, 0, (DrawTextStyle){ .size = 64, .bold = TRUE, .align = 0.5 });
  cairo_restore (cr);
  cairo_new_path (cr);
}

static void
trace_shape (cairo_t *cr, const Shape *shape, double x, double y, double radius)
{
  cairo_new_path (cr);
  for (int i = 0; i < shape->corners; i++)
    {
      double angle = 2 * G_PI * (shape->turn + (double) i / shape->corners);
      double reach = radius * shape->size * (i % 2 == 1 ? shape->waist : 1);

      cairo_line_to (cr, x + reach * sin (angle), y - reach * cos (angle));
    }
  cairo_close_path (cr);
}

void
draw_water_symbol (cairo_t *cr, WaterColour colour, double x, double y, double radius)
{
  guint family = (colour - 1) / G_N_ELEMENTS (shapes);
  const Shape *shape = &shapes[(colour - 1) % G_N_ELEMENTS (shapes)];
  gboolean ringed = family >= 2;

  if (colour == WATER_HIDDEN)
    {
      draw_water_symbol_label (cr, "?", x, y, radius * 2.8);
      return;
    }

  /* Twelve shapes: solid, then hollow, then both again inside a ring. */
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, radius * (ringed ? 0.18 : 0.26));
  trace_shape (cr, shape, x, y, ringed ? radius * 0.7 : radius);
  if (family % 2 == 0)
    cairo_fill (cr);
  else
    cairo_stroke (cr);
  if (ringed)
    {
      cairo_arc (cr, x, y, radius * 1.25, 0, 2 * G_PI);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}
