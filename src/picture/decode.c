#include "picture/decode.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/picture-format.h"
#include "picture/framing.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

typedef struct
{
  const char *mime_type;
  const char *name;
  /* NULL where the loader tells the size before it allocates, and notices a cut-off file. */
  SolventFraming (*walk) (const guint8 *data, gsize size);
} Format;

static const Format formats[] = {
  [SOLVENT_PICTURE_FORMAT_PNG] = { "image/png", "PNG", solvent_framing_walk_png },
  [SOLVENT_PICTURE_FORMAT_BMP] = { "image/bmp", "BMP", solvent_framing_walk_bmp },
  [SOLVENT_PICTURE_FORMAT_TIFF] = { "image/tiff", "TIFF" },
  [SOLVENT_PICTURE_FORMAT_JPEG] = { "image/jpeg", "JPEG", solvent_framing_walk_jpeg },
  [SOLVENT_PICTURE_FORMAT_WEBP] = { "image/webp", "WebP", solvent_framing_walk_webp },
  [SOLVENT_PICTURE_FORMAT_JPEG_XL] = { "image/jxl", "JPEG XL" },
  [SOLVENT_PICTURE_FORMAT_AVIF] = { "image/avif", "AVIF", solvent_framing_walk_heif },
  [SOLVENT_PICTURE_FORMAT_HEIC] = { "image/heif", "HEIC", solvent_framing_walk_heif },
  [SOLVENT_PICTURE_FORMAT_GIF] = { "image/gif", "GIF" },
  [SOLVENT_PICTURE_FORMAT_UNKNOWN] = { NULL }, /* gdk-pixbuf may know it */
};

static gboolean
fail_as_damaged (const Format *format, GError **error)
{
  return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("The %s picture is damaged"),
                            format->name);
}

static gboolean
check_size (guint32 width, guint32 height, GError **error)
{
  if ((guint64) width * height > SOLVENT_MAX_PICTURE_PIXELS)
    return solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                              _ ("The picture is %u by %u pixels; the limit is %d megapixels"),
                              width, height, SOLVENT_MAX_PICTURE_PIXELS / 1000000);
  return TRUE;
}

static gboolean
check_framing (const Format *format, GBytes *bytes, GError **error)
{
  SolventFraming framing = format->walk (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  if (!check_size (framing.width, framing.height, error))
    return FALSE;
  if (!framing.whole)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("The %s picture is cut off before its end"), format->name);
  if (framing.width == 0 || framing.height == 0)
    return fail_as_damaged (format, error);
  return TRUE;
}

/* A decoder may be missing, or run in a sandbox that will not start, as gdk-pixbuf's can from 2.44.
 * No error code tells that from a damaged picture, so the decoder's own words are passed on. */
static void
explain_failure (const Format *format, const GError *cause, GError **error)
{
  const char *reason = cause != NULL ? cause->message : g_strerror (ENOMEM);
  g_autofree char *first_line = g_strndup (reason, strcspn (reason, "\n"));

  if (format->name == NULL)
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                       _ ("This is not a picture that this system can decode"));
  else if (g_error_matches (cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                       _ ("This system has no gdk-pixbuf loader for %s pictures"), format->name);
  else
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                       _ ("The %s picture could not be decoded: %s"), format->name, first_line);
}

/* Asking for no pixels is how a loader is told to stop. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, GError **too_large)
{
  if (*too_large != NULL || !check_size (width, height, too_large))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

/* The rows that a loader has said that it filled. */
typedef struct
{
  int first, end;
} Rows;

static void
on_area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, Rows *filled)
{
  *filled = (Rows){ MIN (filled->first, y), MAX (filled->end, y + height) };
}

/* Of a format whose framing is not known, only the loader's progress shows that it is cut off. */
static gboolean
stopped_short (const Format *format, GdkPixbuf *pixbuf, Rows filled)
{
  return format->name == NULL && filled.end > 0 &&
         filled.end - filled.first < gdk_pixbuf_get_height (pixbuf);
}

static GdkPixbuf *
load_upright (const Format *format, GBytes *bytes, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GError) too_large = NULL;
  g_autoptr (GdkPixbufLoader) loader =
      format->mime_type != NULL ? gdk_pixbuf_loader_new_with_mime_type (format->mime_type, &cause)
                                : gdk_pixbuf_loader_new ();
  GdkPixbuf *pixbuf = NULL, *upright = NULL;
  Rows filled = { G_MAXINT, 0 };

  if (loader != NULL)
    {
      g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &too_large);
      g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_updated), &filled);
      /* A write that fails closes the loader itself. */
      if ((g_bytes_get_size (bytes) == 0 ||
           gdk_pixbuf_loader_write_bytes (loader, bytes, &cause)) &&
          gdk_pixbuf_loader_close (loader, &cause))
        pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);
    }

  if (too_large != NULL)
    g_propagate_error (error, g_steal_pointer (&too_large));
  else if (pixbuf == NULL && cause == NULL && format->name != NULL)
    fail_as_damaged (format, error);
  else
    {
      if (pixbuf != NULL && !stopped_short (format, pixbuf, filled))
        upright = gdk_pixbuf_apply_embedded_orientation (pixbuf);
      if (upright == NULL)
        explain_failure (format, cause, error);
    }
  return upright;
}

static const guint8 *
row_of (GdkPixbuf *pixbuf, int y)
{
  return gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);
}

/* Black or white, whichever shows the outlines that border on transparency. */
static int
choose_backdrop (GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf);
  gint64 brightness = 0;

  for (int y = 0; y < gdk_pixbuf_get_height (pixbuf); y++)
    {
      const guint8 *pixel = row_of (pixbuf, y);

      for (int x = 1; x < width; x++, pixel += 4)
        if (pixel[3] < 128 && pixel[7] >= 128)
          brightness += pixel[4] + pixel[5] + pixel[6] - 3 * 128;
    }
  return brightness > 0 ? 0 : 255;
}

static SolventPixels *
flatten (GdkPixbuf *pixbuf)
{
  SolventPixels *pixels =
      solvent_pixels_new (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf));
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  int backdrop = n_channels == 4 ? choose_backdrop (pixbuf) : 0;
  guint8 *out = pixels->rgb;

  for (int y = 0; y < pixels->height; y++)
    {
      const guint8 *pixel = row_of (pixbuf, y);

      for (int x = 0; x < pixels->width; x++, pixel += n_channels)
        {
          int alpha = n_channels == 4 ? pixel[3] : 255;

          for (int c = 0; c < 3; c++)
            *out++ = (pixel[c] * alpha + backdrop * (255 - alpha) + 127) / 255;
        }
    }
  return pixels;
}

SolventPixels *
solvent_decode_picture (GBytes *bytes, GError **error)
{
  const Format *format = &formats[solvent_picture_format_detect (bytes)];
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  SolventPixels *pixels;

  if (format->walk == NULL || check_framing (format, bytes, error))
    pixbuf = load_upright (format, bytes, error);
  if (pixbuf == NULL)
    return NULL;
  pixels = flatten (pixbuf);
  pixels->source = g_bytes_ref (bytes);
  return pixels;
}

/* What @get lists for each loader, in lower case. SVG is text, and so never gets to its loader. */
static GPtrArray *
ask_loaders (char **(*get) (GdkPixbufFormat *format))
{
  g_autoptr (GSList) loaders = gdk_pixbuf_get_formats ();
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (GSList *link = loaders; link != NULL; link = link->next)
    {
      g_auto (GStrv) listed = get (link->data);

      for (guint i = 0; listed[i] != NULL && !gdk_pixbuf_format_is_scalable (link->data); i++)
        g_ptr_array_add (words, g_ascii_strdown (listed[i], -1));
    }
  return words;
}

static gboolean
has_word (GPtrArray *words, const char *word)
{
  return g_ptr_array_find_with_equal_func (words, word, g_str_equal, NULL);
}

static void
add_once (GPtrArray *words, const char *word)
{
  if (!has_word (words, word))
    g_ptr_array_add (words, g_strdup (word));
}

static GStrv
free_to_strv (GPtrArray *words)
{
  g_ptr_array_add (words, NULL);
  return (GStrv) g_ptr_array_free (words, FALSE);
}

GStrv
solvent_decode_list_mime_types (void)
{
  g_autoptr (GPtrArray) loadable = ask_loaders (gdk_pixbuf_format_get_mime_types);
  GPtrArray *types = g_ptr_array_new ();

  for (const Format *format = formats; format->mime_type != NULL; format++)
    if (has_word (loadable, format->mime_type))
      add_once (types, format->mime_type);
  for (guint i = 0; i < loadable->len; i++)
    if (g_str_has_prefix (loadable->pdata[i], "image/"))
      add_once (types, loadable->pdata[i]);
  for (const Format *format = formats; format->mime_type != NULL; format++)
    add_once (types, format->mime_type);
  add_once (types, "image/heic"); /* as common a name as "image/heif" */
  return free_to_strv (types);
}

GStrv
solvent_decode_list_endings (void)
{
  return free_to_strv (ask_loaders (gdk_pixbuf_format_get_extensions));
}
