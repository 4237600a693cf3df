#include "draw/export.h"

#include "core/base/error.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>

gboolean
draw_export_format_from_name (const char *file_name, DrawFormat *format, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (file_name, -1);

  if (g_str_has_suffix (lower, ".png"))
    *format = DRAW_FORMAT_PNG;
  else if (g_str_has_suffix (lower, ".svg"))
    *format = DRAW_FORMAT_SVG;
  else
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("A picture’s name must end in .png or .svg"));
  return TRUE;
}

static cairo_status_t
append (void *contents, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (contents, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
draw_export (
    DrawFormat format, int width, int height, DrawFunc draw, gconstpointer data, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  DrawTheme theme = draw_theme_get (FALSE, FALSE);
  cairo_surface_t *surface =
      format == DRAW_FORMAT_SVG
          ? cairo_svg_surface_create_for_stream (append, contents, width, height)
          : cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  draw_colour_set (cr, theme.background, 1);
  cairo_paint (cr);
  draw (cr, &theme, data);
  status = cairo_status (cr);
  cairo_destroy (cr);

  if (status == CAIRO_STATUS_SUCCESS && format == DRAW_FORMAT_PNG)
    status = cairo_surface_write_to_png_stream (surface, append, contents);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
  solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("The picture could not be drawn: %s"),
                     cairo_status_to_string (status));
  return NULL;
}
