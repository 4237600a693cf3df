#include "draw/export.h"

#include "core/base/error.h"

#include <cairo-pdf.h>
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
  else if (g_str_has_suffix (lower, ".pdf"))
    *format = DRAW_FORMAT_PDF;
  else
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("A picture’s name must end in .pdf, .png or .svg"));
  return TRUE;
}

static cairo_status_t
append (void *contents, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (contents, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (const DrawFigure *figure,
                DrawFormat format,
                const DrawPaper *paper,
                GByteArray *contents)
{
  if (format == DRAW_FORMAT_PDF)
    return cairo_pdf_surface_create_for_stream (append, contents, paper->width, paper->height);
  if (format == DRAW_FORMAT_SVG)
    return cairo_svg_surface_create_for_stream (append, contents, figure->width, figure->height);
  return cairo_image_surface_create (CAIRO_FORMAT_RGB24, figure->width, figure->height);
}

static void
draw_pages (cairo_t *cr, const DrawFigure *figure, const DrawPaper *paper)
{
  for (int page = 0; page < draw_paper_count_pages (paper, figure); page++)
    {
      draw_paper_page (cr, paper, figure, page);
      cairo_show_page (cr);
    }
}

static void
draw_whole (cairo_t *cr, const DrawFigure *figure)
{
  DrawTheme theme = draw_theme_get (FALSE, FALSE);

  draw_colour_set (cr, theme.background, 1);
  cairo_paint (cr);
  figure->draw (cr, &theme, figure->data);
}

GBytes *
draw_export (const DrawFigure *figure, DrawFormat format, const DrawPaper *paper, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  DrawPaper sheet = paper != NULL ? *paper : DRAW_PAPER_A4;
  cairo_surface_t *surface = create_surface (figure, format, &sheet, contents);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  if (format == DRAW_FORMAT_PDF)
    draw_pages (cr, figure, &sheet);
  else
    draw_whole (cr, figure);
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
