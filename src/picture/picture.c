/* The decoders allocate whatever a header claims, and some pass a cut-off file as whole, with its
 * missing rows grey. So each format's framing is walked here first. */
#include "picture/picture.h"

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/base/limits.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

typedef struct
{
  guint32 width, height; /* 0 where the file does not say */
  gboolean whole;
} Framing;

static guint32
big_endian (const guint8 *data, int n_bytes)
{
  guint32 value = 0;

  for (int i = 0; i < n_bytes; i++)
    value = value << 8 | data[i];
  return value;
}

static guint32
little_endian (const guint8 *data, int n_bytes)
{
  guint32 value = 0;

  while (n_bytes-- > 0)
    value = value << 8 | data[n_bytes];
  return value;
}

static Framing
walk_png (const guint8 *data, gsize size)
{
  Framing framing = { 0 };

  if (size >= 24 && memcmp (data + 12, "IHDR", 4) == 0)
    {
      framing.width = big_endian (data + 16, 4);
      framing.height = big_endian (data + 20, 4);
    }
  for (guint64 at = 8; !framing.whole && at + 12 <= size; at += 12ULL + big_endian (data + at, 4))
    framing.whole = memcmp (data + at + 4, "IEND", 4) == 0;
  return framing;
}

static Framing
walk_jpeg (const guint8 *data, gsize size)
{
  Framing framing = { 0 };

  for (gsize at = 2; !framing.whole && at + 2 <= size;)
    {
      guint8 marker = data[at + 1];
      gboolean has_length = marker >= 0xc0 && marker != 0xff && (marker < 0xd0 || marker > 0xd9);
      gboolean starts_frame = marker >> 4 == 0xc && marker != 0xc4 && marker != 0xcc;

      framing.whole = data[at] == 0xff && marker == 0xd9;
      if (data[at] != 0xff || !has_length || at + 9 > size)
        {
          at++;
          continue;
        }
      if (starts_frame && framing.width == 0)
        {
          framing.height = big_endian (data + at + 5, 2);
          framing.width = big_endian (data + at + 7, 2);
        }
      /* Skipping whole segments passes over a thumbnail, which has markers of its own. */
      at += 2 + big_endian (data + at + 2, 2);
    }
  return framing;
}

static Framing
walk_webp (const guint8 *data, gsize size)
{
  Framing framing = { .whole = little_endian (data + 4, 4) <= size - 8 };

  if (size >= 30 && memcmp (data + 12, "VP8X", 4) == 0)
    {
      framing.width = little_endian (data + 24, 3) + 1;
      framing.height = little_endian (data + 27, 3) + 1;
    }
  else if (size >= 30 && memcmp (data + 12, "VP8 ", 4) == 0)
    {
      framing.width = little_endian (data + 26, 2) & 0x3fff;
      framing.height = little_endian (data + 28, 2) & 0x3fff;
    }
  else if (size >= 25 && memcmp (data + 12, "VP8L", 4) == 0)
    {
      framing.width = (little_endian (data + 21, 4) & 0x3fff) + 1;
      framing.height = (little_endian (data + 21, 4) >> 14 & 0x3fff) + 1;
    }
  return framing;
}

/* A photo is a grid of tiles and has a thumbnail, each with an "ispe" box for its size. */
static void
find_largest_extent (Framing *framing, const guint8 *meta, gsize size)
{
  for (gsize at = 0; at + 20 <= size; at++)
    if (memcmp (meta + at, "\0\0\0\x14ispe", 8) == 0)
      {
        framing->width = MAX (framing->width, big_endian (meta + at + 12, 4));
        framing->height = MAX (framing->height, big_endian (meta + at + 16, 4));
      }
}

static Framing
walk_heic (const guint8 *data, gsize size)
{
  Framing framing = { 0 };

  for (gsize at = 0, length; at + 8 <= size; at += length)
    {
      length = big_endian (data + at, 4);
      if (length == 1 && at + 16 <= size) /* the length follows, in 64 bits */
        length = big_endian (data + at + 12, 4);
      else if (length == 0)
        length = size - at;
      if (length < 8 || length > size - at)
        break;
      if (memcmp (data + at + 4, "meta", 4) == 0)
        find_largest_extent (&framing, data + at, length);
      framing.whole |= memcmp (data + at + 4, "mdat", 4) == 0;
    }
  return framing;
}

typedef struct
{
  guint8 first_byte;
  const char *mime_type;
  const char *name;
  Framing (*walk) (const guint8 *data, gsize size);
} Format;

static const Format *
find_format (GBytes *bytes)
{
  static const Format formats[] = {
    { 0x89, "image/png", "PNG", walk_png },
    { 0xff, "image/jpeg", "JPEG", walk_jpeg },
    { 'R', "image/webp", "WebP", walk_webp },
    { 0, "image/heif", "HEIC", walk_heic },
  };
  const guint8 *data = g_bytes_get_data (bytes, NULL);

  for (gsize i = 0; solvent_file_is_picture (bytes) && i < G_N_ELEMENTS (formats); i++)
    if (formats[i].first_byte == data[0])
      return &formats[i];
  return NULL;
}

static gboolean
fail_as_damaged (const Format *format, GError **error)
{
  return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("The %s picture is damaged"),
                            format->name);
}

static gboolean
check_framing (const Format *format, GBytes *bytes, GError **error)
{
  Framing framing = format->walk (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  if ((guint64) framing.width * framing.height > SOLVENT_MAX_PICTURE_PIXELS)
    return solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                              _ ("The picture is %u by %u pixels; the limit is %d megapixels"),
                              framing.width, framing.height, SOLVENT_MAX_PICTURE_PIXELS / 1000000);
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

  if (g_error_matches (cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                       _ ("This system has no gdk-pixbuf loader for %s pictures"), format->name);
  else
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                       _ ("The %s picture could not be decoded: %s"), format->name, first_line);
}

static GdkPixbuf *
load_upright (const Format *format, GBytes *bytes, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GdkPixbufLoader) loader =
      gdk_pixbuf_loader_new_with_mime_type (format->mime_type, &cause);
  GdkPixbuf *upright = NULL;

  /* A write that fails closes the loader itself. */
  if (loader != NULL && gdk_pixbuf_loader_write_bytes (loader, bytes, &cause) &&
      gdk_pixbuf_loader_close (loader, &cause))
    {
      GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);

      if (pixbuf == NULL)
        {
          fail_as_damaged (format, error);
          return NULL;
        }
      upright = gdk_pixbuf_apply_embedded_orientation (pixbuf);
    }
  if (upright == NULL)
    explain_failure (format, cause, error);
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
solvent_picture_decode (GBytes *bytes, GError **error)
{
  const Format *format = find_format (bytes);
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  SolventPixels *pixels;

  if (format == NULL)
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                       _ ("This is not a PNG, JPEG, WebP or HEIC picture"));
  else if (check_framing (format, bytes, error))
    pixbuf = load_upright (format, bytes, error);
  if (pixbuf == NULL)
    return NULL;
  pixels = flatten (pixbuf);
  pixels->source = g_bytes_ref (bytes);
  return pixels;
}
