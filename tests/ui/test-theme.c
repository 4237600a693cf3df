/* Drawings follow the desktop's font and accent colour. */
#include "draw/text.h"
#include "ui/widgets/theme.h"

#include <adwaita.h>

static double
width_in_font (const char *font, const char *text)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1);
  cairo_t *cr = cairo_create (surface);
  double width;

  g_object_set (gtk_settings_get_default (), "gtk-font-name", font, NULL);
  width = draw_text (cr, text, 0, 0, (DrawTextStyle){ .size = 20 });
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return width;
}

static void
test_font (void)
{
  g_assert_cmpfloat (width_in_font ("Monospace 11", "iiii"), >,
                     1.5 * width_in_font ("Cantarell Bold 14", "iiii"));
  g_assert_cmpstr (draw_text_get_family (), ==, "Cantarell");
}

static void
test_accent (void)
{
  DrawColour accent = solvent_theme_get ().accent;
  gboolean is_red = accent >> 16 > (accent & 0xff);

  /* Before 1.6, libadwaita's own widgets are always blue. */
  g_assert_cmpint (is_red, ==, ADW_CHECK_VERSION (1, 6, 0));
}

int
main (int argc, char **argv)
{
  g_setenv ("ADW_DEBUG_ACCENT_COLOR", "red", TRUE);
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  solvent_theme_init ();

  g_test_add_func ("/theme/font", test_font);
  g_test_add_func ("/theme/accent", test_accent);
  return g_test_run ();
}
