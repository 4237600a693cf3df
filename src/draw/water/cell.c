#include "draw/water/cell.h"

#include "core/water/rules/rules.h"
#include "draw/shape.h"
#include "draw/water/symbol.h"

#include <math.h>

double
draw_water_cell_height (const DrawWaterStyle *style, guint capacity)
{
  return DRAW_WATER_CELL_ABOVE + draw_water_bottle_height (style, capacity) + DRAW_WATER_CELL_BELOW;
}

int
draw_water_cell_find_layer (const DrawWaterStyle *style, guint capacity, double y)
{
  y -= DRAW_WATER_CELL_ABOVE;
  if (y > draw_water_bottle_height (style, capacity))
    return -1;
  for (guint layer = 0; layer + 1 < capacity; layer++)
    if (y > draw_water_bottle_surface (style, capacity, layer + 1))
      return layer;
  return y >= 0 ? (int) capacity - 1 : (int) capacity;
}

static DrawColour
role_colour (const DrawTheme *theme, DrawWaterRole role)
{
  if (role == DRAW_WATER_ROLE_ASKED)
    return theme->warning;
  if (role == DRAW_WATER_ROLE_TARGET)
    return theme->success;
  /* Under a green accent, a pour's two ends would look the same. */
  return draw_colour_is_green (theme->accent)
             ? draw_theme_get (theme->dark, theme->high_contrast).accent
             : theme->accent;
}

static gboolean
is_finished (const DrawWaterCell *cell)
{
  const WaterLevel *position = cell->covers.position;

  return water_rules_is_complete (&cell->bottle, water_level_usual_capacity (position)) &&
         (water_rules_get_closed (position) & WATER_BIT (cell->number - 1)) == 0;
}

static void
draw_stopper (cairo_t *cr)
{
  draw_shape_rounded_rectangle (cr, -0.38, -0.28, 0.76, 0.56, 0.1);
  draw_colour_set (cr, 0xc99a62, 1);
  cairo_fill_preserve (cr);
  draw_colour_set (cr, 0x8f6535, 1);
  cairo_set_line_width (cr, 0.03);
  cairo_stroke (cr);
}

static void
draw_shadow (cairo_t *cr, const DrawTheme *theme, double y)
{
  cairo_pattern_t *blur = cairo_pattern_create_radial (0, 0, 0, 0, 0, 0.6);

  draw_colour_add_stop (blur, 0, 0x000000, theme->dark ? 0.5 : 0.22);
  draw_colour_add_stop (blur, 1, 0x000000, 0);
  cairo_save (cr);
  cairo_translate (cr, 0, y);
  cairo_scale (cr, 1, 0.2);
  cairo_arc (cr, 0, 0, 0.6, 0, 2 * G_PI);
  cairo_set_source (cr, blur);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_pattern_destroy (blur);
}

static void
draw_badge (cairo_t *cr, DrawColour colour, const char *text, double y)
{
  cairo_arc (cr, 0.55, y, 0.2, 0, 2 * G_PI);
  draw_colour_set (cr, colour, 1);
  cairo_fill (cr);
  draw_colour_set (cr, draw_colour_ink (colour), 1);
  draw_water_symbol_label (cr, text, 0.55, y, 0.3);
}

static void
draw_hatching (cairo_t *cr, const DrawWaterStyle *style, const DrawWaterCell *cell, guint layer)
{
  double top = draw_water_bottle_surface (style, cell->bottle.capacity, layer + 1) + 0.04;
  DrawColour rgb = draw_water_style_colour (style, cell->bottle.layers[layer]);

  cairo_save (cr);
  draw_shape_rounded_rectangle (cr, -0.36, top, 0.72, style->layer_height - 0.08, 0.26);
  cairo_clip (cr);
  for (int i = -5; i < 2; i++)
    {
      cairo_move_to (cr, i * 0.22, top + 0.8);
      cairo_rel_line_to (cr, 0.8, -0.8);
    }
  draw_colour_set (cr, draw_colour_ink (rgb), 0.38);
  cairo_set_line_width (cr, 0.035);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_slot_marks (cairo_t *cr, const DrawWaterStyle *style, const DrawWaterCell *cell, guint layer)
{
  const DrawTheme *theme = &style->theme;
  double top = draw_water_bottle_surface (style, cell->bottle.capacity, layer + 1);
  double height = draw_water_bottle_surface (style, cell->bottle.capacity, layer) - top;

  if (cell->editing && layer >= cell->bottle.height)
    {
      draw_colour_set (cr, theme->foreground, theme->high_contrast ? 0.7 : 0.2);
      cairo_rectangle (cr, -0.28, top - 0.012, 0.56, 0.024);
      cairo_fill (cr);
    }
  if ((cell->cursor | cell->asked) >> layer & 1)
    {
      draw_shape_rounded_rectangle (cr, -0.6, top - 0.03, 1.2, height + 0.06, 0.14);
      draw_colour_set (cr, theme->background, 1);
      cairo_set_line_width (cr, 0.15);
      cairo_stroke_preserve (cr);
      draw_colour_set (cr, cell->asked != 0 ? theme->warning : theme->accent, 1);
      cairo_set_line_width (cr, 0.085);
      cairo_stroke (cr);
    }
  if (cell->doubtful >> layer & 1)
    draw_badge (cr, DRAW_WATER_DOUBT_COLOUR, "?", top + height / 2);
  else if (cell->wrong >> layer & 1)
    draw_badge (cr, theme->error, "!", top + height / 2);
}

/* In the editor the number is a button, which opens the bottle's choices. */
static void
draw_number_button (cairo_t *cr, const DrawTheme *theme, const char *text, double y)
{
  draw_shape_rounded_rectangle (cr, -0.62, y - 0.3, 1.24, 0.6, 0.3);
  draw_colour_set (cr, theme->foreground, theme->high_contrast ? 0.2 : 0.09);
  cairo_fill (cr);
  draw_colour_set (cr, theme->foreground, theme->high_contrast ? 1 : 0.8);
  cairo_move_to (cr, 0.2, y - 0.05);
  cairo_rel_line_to (cr, 0.24, 0);
  cairo_rel_line_to (cr, -0.12, 0.14);
  cairo_fill (cr);
  draw_water_symbol_label (cr, text, -0.16, y, 0.42);
}

static void
draw_number (cairo_t *cr, const DrawTheme *theme, const DrawWaterCell *cell, double y)
{
  g_autofree char *text = g_strdup_printf ("%u", cell->number);

  if (cell->role == DRAW_WATER_ROLE_NONE && cell->editing)
    {
      draw_number_button (cr, theme, text, y);
      return;
    }
  if (cell->role == DRAW_WATER_ROLE_NONE)
    {
      draw_colour_set (cr, theme->foreground, theme->high_contrast ? 1 : 0.65);
      draw_water_symbol_label (cr, text, 0, y, 0.46);
      return;
    }

  draw_shape_rounded_rectangle (cr, -0.58, y - 0.34, 1.16, 0.68, 0.24);
  draw_colour_set (cr, role_colour (theme, cell->role), 1);
  cairo_fill (cr);
  draw_colour_set (cr, theme->dark ? 0x000000 : 0xffffff, 1);
  draw_water_symbol_label (cr, text, 0, y, 0.58);
}

void
draw_water_cell (cairo_t *cr, const DrawWaterStyle *style, const DrawWaterCell *cell)
{
  const DrawTheme *theme = &style->theme;
  double height = draw_water_bottle_height (style, cell->bottle.capacity);

  cairo_save (cr);
  cairo_new_path (cr);
  if (cell->role != DRAW_WATER_ROLE_NONE)
    {
      draw_shape_rounded_rectangle (cr, 0.05, 0.1, DRAW_WATER_CELL_WIDTH - 0.1,
                                    draw_water_cell_height (style, cell->bottle.capacity) - 0.15,
                                    0.36);
      draw_colour_set (cr, role_colour (theme, cell->role), 0.16);
      cairo_fill_preserve (cr);
      draw_colour_set (cr, role_colour (theme, cell->role), 1);
      cairo_set_line_width (cr, 0.06);
      cairo_stroke (cr);
    }

  cairo_translate (cr, DRAW_WATER_CELL_WIDTH / 2, DRAW_WATER_CELL_ABOVE);
  draw_shadow (cr, theme, height + 0.01);
  draw_number (cr, theme, cell, height + DRAW_WATER_CELL_NUMBER);
  if (cell->role == DRAW_WATER_ROLE_SOURCE)
    cairo_translate (cr, 0, -DRAW_WATER_LIFT);

  if (!cell->away)
    {
      if (!cell->editing && cell->role != DRAW_WATER_ROLE_SOURCE && is_finished (cell))
        draw_stopper (cr);
      draw_water_bottle (cr, style, &cell->bottle, (DrawWaterPose){ 0 });
      WATER_FOR_EACH (layer, cell->remembered)
        draw_hatching (cr, style, cell, layer);
      draw_water_cover (cr, style, &cell->covers, cell->number - 1);
      for (guint layer = 0; layer < cell->bottle.capacity; layer++)
        draw_slot_marks (cr, style, cell, layer);
    }
  cairo_restore (cr);
}
