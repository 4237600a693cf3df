#include "draw/crucible/legend.h"
#include "draw/crucible/ink.h"
#include "draw/crucible/marker.h"
#include "draw/text.h"

#include "draw/shape.h"

#include <glib/gi18n.h>

#define MIDDLE (DRAW_CRUCIBLE_LEGEND_HEIGHT / 2.0)
#define SWATCH 18
#define GAP 8
#define KEY_GAP 18

static const DrawTextStyle label_style = { .size = 12.5 };

/* These return where the next thing goes. */

static double
draw_label (cairo_t *cr, const DrawTheme *theme, const char *text, double x)
{
  draw_colour_set (cr, theme->foreground, 1);
  return x + draw_text (cr, text, x, MIDDLE, label_style);
}

static double
draw_loss_scale (cairo_t *cr, const DrawTheme *theme)
{
  double x = (int) draw_label (cr, theme, _ ("Heat loss"), 0) + GAP;

  cairo_save (cr);
  draw_shape_rounded_rectangle (cr, x, MIDDLE - SWATCH / 2.0, (CRUCIBLE_MAX_LOSS + 1) * SWATCH,
                                SWATCH, 4);
  cairo_clip (cr);
  for (int loss = 0; loss <= CRUCIBLE_MAX_LOSS; loss++, x += SWATCH)
    {
      draw_colour_set (cr, draw_crucible_ink_for_loss (loss), 1);
      cairo_rectangle (cr, x, 0, SWATCH, DRAW_CRUCIBLE_LEGEND_HEIGHT);
      cairo_fill (cr);
      draw_colour_set (cr, draw_colour_ink (draw_crucible_ink_for_loss (loss)), 1);
      draw_text (cr, (char[]){ (char) ('0' + loss), '\0' }, x + SWATCH / 2.0, MIDDLE,
                 (DrawTextStyle){ .size = 11, .bold = TRUE, .align = 0.5 });
    }
  cairo_restore (cr);
  return x;
}

static double
draw_cost_scale (cairo_t *cr, const DrawTheme *theme, guint32 highest)
{
  g_autofree char *end = g_strdup_printf ("%u", highest);
  double x = (int) draw_label (cr, theme, _ ("Loss to reach"), 0) + GAP, width = 9 * SWATCH;
  cairo_pattern_t *gradient = cairo_pattern_create_linear (x, 0, x + width, 0);

  for (int stop = 0; stop <= 10; stop++)
    draw_colour_add_stop (gradient, stop / 10.0, draw_crucible_ink_for_cost (stop / 10.0), 1);
  draw_shape_rounded_rectangle (cr, x, MIDDLE - SWATCH / 2.0, width, SWATCH, 4);
  cairo_set_source (cr, gradient);
  cairo_fill (cr);
  cairo_pattern_destroy (gradient);

  draw_colour_set (cr, draw_colour_ink (draw_crucible_ink_for_cost (0)), 1);
  draw_text (cr, "0", x + 5, MIDDLE, (DrawTextStyle){ .size = 11, .bold = TRUE });
  draw_colour_set (cr, draw_colour_ink (draw_crucible_ink_for_cost (1)), 1);
  draw_text (cr, end, x + width - 5, MIDDLE,
             (DrawTextStyle){ .size = 11, .bold = TRUE, .align = 1 });
  return x + width;
}

typedef struct
{
  const char *label;
  gboolean shown;
  DrawColour line; /* 0 for a marker */
  DrawCrucibleMarker marker;
} Key;

void
draw_crucible_legend (cairo_t *cr,
                      const DrawTheme *theme,
                      const DrawCrucibleScene *scene,
                      double width)
{
  const Key keys[] = {
    { scene->route_label, scene->rival != NULL && scene->route != NULL,
      DRAW_CRUCIBLE_ROUTE_COLOUR },
    { scene->rival_label, scene->rival != NULL, DRAW_CRUCIBLE_RIVAL_COLOUR },
    { _ ("Start"), TRUE, 0, DRAW_CRUCIBLE_MARKER_START },
    { _ ("Goal"), TRUE, 0, DRAW_CRUCIBLE_MARKER_GOAL },
  };
  double x = scene->costs != NULL && scene->show_costs
                 ? draw_cost_scale (cr, theme, scene->highest_cost)
                 : draw_loss_scale (cr, theme);

  for (const Key *key = keys; key < keys + G_N_ELEMENTS (keys); key++)
    {
      if (!key->shown)
        continue;
      x += KEY_GAP;
      /* Drawing the label in no ink measures it. */
      draw_colour_set (cr, 0, 0);
      if (x + SWATCH + GAP / 2.0 + draw_text (cr, key->label, x, MIDDLE, label_style) > width)
        break;

      if (key->line != 0)
        {
          cairo_move_to (cr, x + 1, MIDDLE);
          cairo_line_to (cr, x + SWATCH - 4, MIDDLE);
          draw_crucible_ink_stroke (cr, key->line, 3.5);
        }
      else
        draw_crucible_marker (cr, key->marker, x + SWATCH / 2.0, MIDDLE, 6);
      x = draw_label (cr, theme, key->label, x + SWATCH + GAP / 2.0);
    }
}
