#include "draw/crucible/legend.h"
#include "draw/crucible/ink.h"
#include "draw/crucible/marker.h"
#include "draw/text.h"

#include "draw/shape.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIDDLE (DRAW_CRUCIBLE_LEGEND_HEIGHT / 2.0)
#define SWATCH 18
#define GAP 8
#define KEY_GAP 12
#define LEAST_SWATCH 12
#define SWATCHES (CRUCIBLE_MAX_LOSS + 1)

static const DrawTextStyle label_style = { .size = 12.5 };

/* These return where the next thing goes. */

static double
draw_label (cairo_t *cr, const DrawTheme *theme, const char *text, double x)
{
  draw_colour_set (cr, theme->foreground, 1);
  return x + draw_text (cr, text, x, MIDDLE, label_style);
}

static double
draw_loss_scale (cairo_t *cr, double x, double swatch)
{

  cairo_save (cr);
  draw_shape_rounded_rectangle (cr, x, MIDDLE - SWATCH / 2.0, SWATCHES * swatch, SWATCH, 4);
  cairo_clip (cr);
  for (int loss = 0; loss <= CRUCIBLE_MAX_LOSS; loss++, x += swatch)
    {
      draw_colour_set (cr, draw_crucible_ink_for_loss (loss), 1);
      cairo_rectangle (cr, x, 0, swatch, DRAW_CRUCIBLE_LEGEND_HEIGHT);
      cairo_fill (cr);
      draw_colour_set (cr, draw_colour_ink (draw_crucible_ink_for_loss (loss)), 1);
      draw_text (cr, (char[]){ (char) ('0' + loss), '\0' }, x + swatch / 2, MIDDLE,
                 (DrawTextStyle){ .size = 11, .bold = TRUE, .align = 0.5 });
    }
  cairo_restore (cr);
  return x;
}

static double
draw_cost_scale (cairo_t *cr, double x, double width, guint32 highest)
{
  g_autofree char *end = g_strdup_printf ("%u", highest);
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

/* Measures a label by drawing it fully transparent. */
static double
measure (cairo_t *cr, const char *label)
{
  draw_colour_set (cr, 0, 0);
  return ceil (draw_text (cr, label, 0, MIDDLE, label_style));
}

static double
measure_keys (cairo_t *cr, const Key *keys, int count)
{
  double width = 0;

  for (const Key *key = keys; key < keys + count; key++)
    width += key->shown ? KEY_GAP + SWATCH + GAP / 2.0 + measure (cr, key->label) : 0;
  return width;
}

static double
draw_scale (cairo_t *cr, const DrawTheme *theme, const DrawCrucibleScene *scene, double room)
{
  gboolean costs = scene->costs != NULL && scene->show_costs;
  const char *title = costs ? _ ("Loss to reach") : _ ("Heat loss");
  double x = measure (cr, title) + GAP, swatch;

  if (room < SWATCHES * LEAST_SWATCH)
    return -KEY_GAP;
  if (room - x < SWATCHES * LEAST_SWATCH)
    x = 0;
  else
    draw_label (cr, theme, title, 0);
  swatch = fmin (SWATCH, floor ((room - x) / SWATCHES));
  return costs ? draw_cost_scale (cr, x, SWATCHES * swatch, scene->highest_cost)
               : draw_loss_scale (cr, x, swatch);
}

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
  /* The keys for the start and the goal are shown together or not at all. */
  int count = measure_keys (cr, keys, 4) - KEY_GAP <= width ? 4 : 2;
  double x = draw_scale (cr, theme, scene, width - measure_keys (cr, keys, count));

  for (const Key *key = keys; key < keys + count; key++)
    {
      if (!key->shown)
        continue;
      x += KEY_GAP;
      if (key->line != 0)
        {
          cairo_move_to (cr, x + 2, MIDDLE);
          cairo_line_to (cr, x + SWATCH - 4, MIDDLE);
          draw_crucible_ink_stroke (cr, key->line, 3.5);
        }
      else
        draw_crucible_marker (cr, key->marker, x + SWATCH / 2.0, MIDDLE, 6);
      x = draw_label (cr, theme, key->label, x + SWATCH + GAP / 2.0);
    }
}
