#include "ui/shell/storage/thumbnail.h"

#include "core/document/history.h"
#include "picture/decode.h"

#include <math.h>

/* Twice the size that they are shown at. */
#define WIDTH 160
#define HEIGHT 176

/* A phone's screen is tall, and has its bottles in the middle, so its top and foot are cut off. */
static GdkTexture *
shrink (const SolventPixels *pixels)
{
  int height = MIN (pixels->height, pixels->width * HEIGHT / WIDTH), stride = 3 * pixels->width;
  double scale = (double) WIDTH / pixels->width;
  g_autoptr (GdkPixbuf) middle = gdk_pixbuf_new_from_data (
      pixels->rgb + (gsize) (pixels->height - height) / 2 * stride, GDK_COLORSPACE_RGB, FALSE, 8,
      pixels->width, height, stride, NULL, NULL);
  g_autoptr (GdkPixbuf) small =
      gdk_pixbuf_scale_simple (middle, WIDTH, (int) ceil (height * scale), GDK_INTERP_BILINEAR);
  g_autoptr (GBytes) rgb = NULL;

  if (small == NULL)
    return NULL;
  rgb = gdk_pixbuf_read_pixel_bytes (small);
  return gdk_memory_texture_new (WIDTH, gdk_pixbuf_get_height (small), GDK_MEMORY_R8G8B8, rgb,
                                 gdk_pixbuf_get_rowstride (small));
}

static GBytes *
draw (const SolventPrintable *printable)
{
  g_autofree DrawFigure *whole = solvent_printable_draw (printable, DRAW_FORMAT_PNG);
  g_autofree DrawFigure *small = draw_figure_new_thumbnail (whole, WIDTH, HEIGHT);

  return draw_export (small, DRAW_FORMAT_PNG, NULL, NULL);
}

GBytes *
solvent_thumbnail_make (const SolventSession *work, const SolventPrintable *printable)
{
  g_autoptr (JsonObject) marks = json_object_new ();
  const SolventPixels *pixels =
      work->kind->lend_picture != NULL ? work->kind->lend_picture (work->content, marks) : NULL;
  g_autoptr (GdkTexture) texture = pixels != NULL ? shrink (pixels) : NULL;

  if (texture != NULL)
    return gdk_texture_save_to_png_bytes (texture);
  return printable != NULL ? draw (printable) : NULL;
}

GdkTexture *
solvent_thumbnail_read (const char *history, const char *entry, const char *screenshot)
{
  g_autoptr (GBytes) bytes = solvent_history_read_file (
      history, entry, screenshot != NULL ? screenshot : SOLVENT_HISTORY_THUMBNAIL);
  g_autoptr (SolventPixels) pixels = NULL;

  if (bytes == NULL)
    return NULL;
  if (screenshot == NULL)
    return gdk_texture_new_from_bytes (bytes, NULL);
  pixels = solvent_decode_picture (bytes, NULL);
  return pixels != NULL ? shrink (pixels) : NULL;
}
