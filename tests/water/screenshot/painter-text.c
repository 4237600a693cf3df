/* Lettering, in an installed font or in strokes that come out the same on every system. */
#include "painter.h"

#include <pango/pangocairo.h>

#define GRID_WIDTH 6
#define GRID_HEIGHT 9
#define ADVANCE 9
#define GRID_PER_SIZE 15.0

/* Lines through points on the grid, each two digits: across, then down. A space lifts the pen. */
static const char *const strokes[128] = {
  ['A'] = "093069 1656",
  ['B'] = "04445241000949675544",
  ['C'] = "614020020729496868",
  ['D'] = "00406267490900",
  ['E'] = "60000969 0444",
  ['F'] = "600009 0444",
  ['G'] = "61402002072949676535",
  ['H'] = "0009 6069 0464",
  ['I'] = "1050 3039 1959",
  ['J'] = "50573908",
  ['K'] = "0009 600569",
  ['L'] = "000969",
  ['U'] = "000729496760",
  ['V'] = "003960",
  ['0'] = "204062674929070220",
  ['1'] = "113039 1959",
  ['8'] = "204062240729496744022020",
  ['+'] = "0464 3137",
  ['?'] = "11204051533536 3939",
};

static void
write_strokes (cairo_t *cr, const char *text, double x, double y, double size)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size / GRID_PER_SIZE, size / GRID_PER_SIZE);
  cairo_translate (cr, -(GRID_WIDTH + ADVANCE * (strlen (text) - 1.0)) / 2, -GRID_HEIGHT / 2.0);
  for (; *text != '\0'; text++)
    {
      cairo_new_sub_path (cr);
      for (const char *at = strokes[(guchar) *text]; at != NULL && *at != '\0'; at++)
        if (*at == ' ')
          cairo_new_sub_path (cr);
        else
          {
            cairo_line_to (cr, at[0] - '0', at[1] - '0');
            at++;
          }
      cairo_translate (cr, ADVANCE, 0);
    }
  cairo_set_line_width (cr, 1.8);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
write_font (cairo_t *cr, const char *name, const char *text, double x, double y, double size)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (name);
  PangoRectangle ink;

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, x - ink.x - ink.width / 2.0, y - ink.y - ink.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  cairo_fill (cr);
}

void
painter_write (const Painter *painter, const char *text, double x, double y, double size)
{
  if (painter->style->font != NULL)
    write_font (painter->cr, painter->style->font, text, x, y, size);
  else
    write_strokes (painter->cr, text, x, y, size);
}
