/* What the parts of a scene are drawn with. */
#pragma once

#include "scene.h"

#include <cairo.h>

#define PAINTER_HIDDEN_COLOUR 0x404448

typedef struct
{
  cairo_t *cr;
  const SceneStyle *style;
  gboolean balls;
  double pitch; /* in pixels */
  guint32 ink;  /* black or white, against the backdrop */
} Painter;

double painter_between (SolventRandom *random, double low, double high);
guint32 painter_get_rgb (const Painter *painter, WaterColour colour);
void painter_set_colour (cairo_t *cr, guint32 rgb, double alpha);
void painter_fill_box (cairo_t *cr, double x, double y, double width, double height);
/* Lays light and shade over the current path, and takes @pattern. */
void painter_shade (cairo_t *cr, cairo_pattern_t *pattern);
/* Centred on (@x, @y). */
void painter_write (const Painter *painter, const char *text, double x, double y, double size);

/* For each of these, the origin is the middle of the floor. */
void painter_draw_peg (const Painter *painter, const WaterBottle *stack, double opacity);
void painter_draw_cover (const Painter *painter, double height, WaterColour tag);
