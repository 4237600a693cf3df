#include "draw/text.h"

#include <math.h>
#include <pango/pangocairo.h>

static const char *chosen_family; /* interned */

void
draw_text_set_family (const char *family)
{
  g_atomic_pointer_set (&chosen_family, g_intern_string (family));
}

const char *
draw_text_get_family (void)
{
  const char *family = g_atomic_pointer_get (&chosen_family);

  return family != NULL ? family : "system-ui";
}

double
draw_text (cairo_t *cr, const char *text, double x, double y, DrawTextStyle style)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_new ();
  PangoRectangle box;

  pango_font_description_set_family_static (font, draw_text_get_family ());
  pango_font_description_set_absolute_size (font, fmax (style.size, 1) * PANGO_SCALE);
  pango_font_description_set_weight (font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);

  if (style.max_width > 0)
    {
      pango_layout_set_width (layout, pango_units_from_double (style.max_width));
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_extents (layout, NULL, &box);

  cairo_move_to (
      cr, x - pango_units_to_double (box.x) - style.align * pango_units_to_double (box.width),
      y - pango_units_to_double (box.height) / 2);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return pango_units_to_double (box.width);
}
