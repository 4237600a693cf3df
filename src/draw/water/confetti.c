#include "draw/water/confetti.h"

#include <math.h>

#define PIECES 140
#define GRAVITY 1.5 /* in heights of the board */

/* Evenly spread from 0 to 1, and the same in every frame. */
static double
scatter (guint piece, double irrational)
{
  return fmod (piece * irrational, 1);
}

void
draw_water_confetti (cairo_t *cr,
                     const DrawWaterStyle *style,
                     const DrawWaterLayout *layout,
                     double progress)
{
  double size = MAX (layout->width, layout->height) / 70;

  for (guint i = 0; i < PIECES; i++)
    {
      DrawWaterPoint mouth = draw_water_layout_mouth (layout, i % layout->n_bottles);
      double across = (scatter (i, G_SQRT2) - 0.5) * 0.6, up = 0.4 + scatter (i, G_E) * 0.9;
      double spin = progress * (6 + 14 * scatter (i, G_PI)) + i;

      cairo_save (cr);
      cairo_translate (cr, mouth.x + across * progress * layout->width,
                       mouth.y + (GRAVITY * progress - up) * progress * layout->height);
      cairo_rotate (cr, spin);
      cairo_rectangle (cr, -size / 2, -size * cos (spin) / 3, size, size * cos (spin) / 1.5);
      draw_colour_set (cr,
                       draw_water_style_colour (style, 1 + i % MAX (style->palette->n_colours, 1)),
                       MIN (1, 4 * (1 - progress)));
      cairo_fill (cr);
      cairo_restore (cr);
    }
}
