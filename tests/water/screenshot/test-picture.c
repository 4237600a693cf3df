#include "core/base/error.h"
#include "core/base/picture-format.h"
#include "core/document/document.h"
#include "picture/decode.h"
#include "scene.h"
#include "sketch.h"
#include "support.h"

#include <glib/gstdio.h>

static GBytes *
encode_level (const char *format)
{
  WaterLevel level = sketch_parse ("abab baba ....", WATER_RULE_WATER);
  SceneStyle style = scene_style_plain ();
  g_autoptr (SolventPixels) pixels = scene_draw (&level, &style);
  g_autoptr (GdkPixbuf) pixbuf = sketch_wrap (pixels);

  return sketch_encode (pixbuf, format, NULL, NULL);
}

static void
assert_refused (const void *data, gsize size, int code, const char *message)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;

  g_assert_null (solvent_decode_picture (bytes, &error));
  g_assert_error (error, SOLVENT_ERROR, code);
  assert_contains (error->message, message);
}

static SolventPixels *
decode (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  SolventPixels *pixels = solvent_decode_picture (bytes, &error);

  g_assert_no_error (error);
  return pixels;
}

static char *
write_temporary (const char *data, gssize size)
{
  char *path = NULL;

  g_assert_true (g_close (g_file_open_tmp ("level-XXXXXX.txt", &path, NULL), NULL));
  g_assert_true (g_file_set_contents (path, data, size, NULL));
  return path;
}

/* The file's name says nothing of what it holds. */
static void
test_cli (gconstpointer format)
{
  g_autoptr (GBytes) bytes = encode_level (format);
  g_autoptr (TestRun) run = NULL;
  g_autofree char *path =
      write_temporary (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  run = test_run_cli (NULL, "water", path, NULL);
  g_assert_cmpint (g_unlink (path), ==, 0);
  g_assert_cmpint (run->status, ==, 0);
  assert_contains (run->out, "Step");
}

static void
test_cut_off (gconstpointer format)
{
  g_autoptr (GBytes) bytes = encode_level (format);
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  for (gsize length = 14; length < size - 2; length += 1 + length / 4)
    assert_refused (data, length, SOLVENT_ERROR_BAD_INPUT, "cut off");
  assert_refused (data, size - 2, SOLVENT_ERROR_BAD_INPUT, "cut off");
}

/* Some phones append data of their own. */
static void
test_trailer (gconstpointer format)
{
  GByteArray *file = g_bytes_unref_to_array (encode_level (format));
  g_autoptr (GBytes) bytes =
      g_byte_array_free_to_bytes (g_byte_array_append (file, (const guint8 *) "trailer", 7));
  g_autoptr (SolventPixels) pixels = decode (bytes);

  g_assert_cmpint (pixels->width, ==, 340);
}

static void
test_too_large (void)
{
  static const char headers[][48] = {
    "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x27\x10\0\0\x13\x89",
    "\xff\xd8\xff\xc2\0\x11\x08\x13\x89\x27\x10",
    "RIFF\x18\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\x0f\x27\0\x88\x13",
    "RIFF\x18\0\0\0WEBPVP8 \x0a\0\0\0\0\0\0\x9d\x01\x2a\x10\x27\x89\x13",
    "RIFF\x18\0\0\0WEBPVP8L\x0a\0\0\0\x2f\x0f\x27\xe2\x04",
    "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x10\x27\0\0\x89\x13\0\0\x01\0\x18",
    "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x10\x27\0\0\x77\xec\xff\xff\x01\0\x18",
    "\0\0\0\014ftypavif\0\0\0\x1cmeta\0\0\0\x14ispe\0\0\0\0\0\0\x27\x10\0\0\x13\x89",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (headers); i++)
    assert_refused (headers[i], sizeof headers[i], SOLVENT_ERROR_TOO_LARGE, "10000 by 5001");
}

static gboolean
has_heic_loader (void)
{
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();

  for (GSList *link = formats; link != NULL; link = link->next)
    {
      g_auto (GStrv) types = gdk_pixbuf_format_get_mime_types (link->data);

      if (g_strv_contains ((const char *const *) types, "image/heif"))
        return TRUE;
    }
  return FALSE;
}

static void
test_heic (void)
{
  static const char huge[] = "\0\0\0\x0c"
                             "ftypheic\0\0\0\x1cmeta\0\0\0\x14ispe\0\0\0\0\0\0\x27\x10\0\0\x13\x89";
  g_autoptr (GMappedFile) file = g_mapped_file_new (
      g_test_get_filename (G_TEST_DIST, "fixtures", "red.heic", NULL), FALSE, NULL);
  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);
  g_autoptr (SolventPixels) pixels = NULL;
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  assert_refused (huge, sizeof huge, SOLVENT_ERROR_TOO_LARGE, "10000 by 5001");
  for (gsize length = 12; length < size; length++)
    assert_refused (data, length, SOLVENT_ERROR_BAD_INPUT, "cut off");
  if (!has_heic_loader ())
    {
      assert_refused (data, size, SOLVENT_ERROR_BAD_INPUT, "no gdk-pixbuf loader for HEIC");
      return;
    }
  pixels = decode (bytes);
  g_assert_cmpint (pixels->width, ==, 16);
  g_assert_cmpint (pixels->rgb[0], >, 3 * pixels->rgb[1]);
}

static void
test_damaged (void)
{
  gsize size;
  g_autofree guint8 *data = g_bytes_unref_to_data (encode_level ("png"), &size);

  memset (data + size / 2, 0x55, 16);
  assert_refused (data, size, SOLVENT_ERROR_BAD_INPUT, "could not be decoded: ");
  memset (data + 16, 0, 4); /* the width */
  assert_refused (data, size, SOLVENT_ERROR_BAD_INPUT, "damaged");
  assert_refused ("Neither this, nor that", 22, SOLVENT_ERROR_BAD_INPUT, "not a picture");
  assert_refused (NULL, 0, SOLVENT_ERROR_BAD_INPUT, "not a picture");
}

static void
test_alpha (void)
{
  for (int ink = 0; ink <= 255; ink += 255)
    {
      guint8 rgba[] = { 9, 9, 9, 0, ink, ink, ink, 255, ink, ink, ink, 51 };
      g_autoptr (GdkPixbuf) pixbuf =
          gdk_pixbuf_new_from_data (rgba, GDK_COLORSPACE_RGB, TRUE, 8, 3, 1, 12, NULL, NULL);
      g_autoptr (GBytes) bytes = sketch_encode (pixbuf, "png", NULL, NULL);
      g_autoptr (SolventPixels) pixels = decode (bytes);

      g_assert_cmpint (pixels->rgb[0], ==, 255 - ink);
      g_assert_cmpint (pixels->rgb[3], ==, ink);
      g_assert_cmpint (pixels->rgb[6], ==, ink == 0 ? 204 : 51);
    }
}

static void
test_orientation (void)
{
  /* One tag, which asks for a quarter turn clockwise. */
  static const char exif[] = "\xff\xd8\xff\xe1\0\x22"
                             "Exif\0\0MM\0\x2a\0\0\0\x08\0\x01"
                             "\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
  g_autoptr (SolventPixels) lying = solvent_pixels_new (32, 16);
  g_autoptr (GdkPixbuf) pixbuf = sketch_wrap (lying);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (SolventPixels) upright = NULL;
  GByteArray *file;

  memset (lying->rgb, 255, 32 * 8 * 3);
  file = g_bytes_unref_to_array (sketch_encode (pixbuf, "jpeg", NULL, NULL));
  g_byte_array_remove_range (file, 0, 2);
  bytes = g_byte_array_free_to_bytes (
      g_byte_array_prepend (file, (const guint8 *) exif, sizeof exif - 1));
  upright = decode (bytes);

  g_assert_cmpint (upright->width, ==, 16);
  g_assert_cmpint (upright->height, ==, 32);
  g_assert_cmpint (upright->rgb[0], <, 16);
  g_assert_cmpint (upright->rgb[15 * 3], >, 240);
}

/* No framing is walked for these: the loader tells the size. */
static void
test_too_large_for_the_loader (void)
{
  static const char tiff[] = "II*\0\x08\0\0\0\x05\0"
                             "\x00\x01\x03\0\x01\0\0\0\x10\x27\0\0"
                             "\x01\x01\x03\0\x01\0\0\0\x89\x13\0\0"
                             "\x06\x01\x03\0\x01\0\0\0\x01\0\0\0"
                             "\x11\x01\x04\0\x01\0\0\0\x08\0\0\0"
                             "\x17\x01\x04\0\x01\0\0\0\x01\0\0\0\0\0\0\0";

  assert_refused (tiff, sizeof tiff, SOLVENT_ERROR_TOO_LARGE, "10000 by 5001");
}

static void
test_cut_off_tiff (void)
{
  g_autoptr (GBytes) bytes = encode_level ("tiff");
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  assert_refused (data, size / 2, SOLVENT_ERROR_BAD_INPUT, "The TIFF picture");
}

static SolventPictureFormat
detect (const char *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  return solvent_picture_format_detect (bytes);
}

static void
test_signatures (void)
{
  g_assert_cmpint (detect ("\xff\x0a"
                           "0123456789",
                           12),
                   ==, SOLVENT_PICTURE_FORMAT_JPEG_XL);
  g_assert_cmpint (detect ("\0\0\0\x0cJXL \r\n\x87\n", 12), ==, SOLVENT_PICTURE_FORMAT_JPEG_XL);
  g_assert_cmpint (detect ("\0\0\0 ftypavif", 12), ==, SOLVENT_PICTURE_FORMAT_AVIF);
  g_assert_cmpint (detect ("BMMB\nMBBM\n----\n", 15), ==, SOLVENT_PICTURE_FORMAT_UNKNOWN);
  g_assert_cmpint (detect ("BM0123456789", 12), ==, SOLVENT_PICTURE_FORMAT_UNKNOWN);
}

static gboolean
has_loader_for (const char *ending)
{
  g_auto (GStrv) endings = solvent_decode_list_endings ();

  return g_strv_contains ((const char *const *) endings, ending);
}

/* Only gdk-pixbuf knows this format. */
static void
test_portable_pixmap (void)
{
  g_autoptr (GBytes) png = encode_level ("png");
  g_autoptr (SolventPixels) pixels = decode (png);
  GString *file = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (SolventDocument) sure = NULL;
  g_autoptr (GPtrArray) readings = NULL;

  g_string_printf (file, "P6\n%d %d\n255\n", pixels->width, pixels->height);
  g_string_append_len (file, (const char *) pixels->rgb,
                       (gssize) pixels->width * pixels->height * 3);
  bytes = g_string_free_to_bytes (g_string_append_c (file, '\0'));
  readings = solvent_document_read_any (bytes, solvent_decode_picture, NULL);
  sure = solvent_document_read_sure_picture (png, solvent_decode_picture);
  g_assert_nonnull (readings);
  g_assert_true (solvent_document_has_same_picture (readings->pdata[0], sure->content));
  assert_refused (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) / 2,
                  SOLVENT_ERROR_BAD_INPUT, "not a picture");
}

static void
test_lists (void)
{
  g_auto (GStrv) types = solvent_decode_list_mime_types ();

  g_assert_cmpstr (types[0], ==, "image/png");
  for (const char *const *type = (const char *[]){ "image/bmp", "image/heic", "image/jxl", NULL };
       *type != NULL; type++)
    g_assert_true (g_strv_contains ((const char *const *) types, *type));
  g_assert_false (g_strv_contains ((const char *const *) types, "image/svg+xml"));
  g_assert_true (has_loader_for ("jpg"));
}

static const char small_webp[] = "RIFF\x16\0\0\0WEBPVP8L\x0a\0\0\0\x2f\0\0\0\0\0\0\0\0";

static void
test_no_webp_loader (void)
{
  assert_refused (small_webp, sizeof small_webp, SOLVENT_ERROR_BAD_INPUT,
                  "no gdk-pixbuf loader for WebP");
}

/* The system lists a loader that it does not have, which is no fault of the picture's. */
static void
test_broken_loader (void)
{
  g_autofree char *picture = write_temporary (small_webp, sizeof small_webp);
  g_autofree char *loaders = write_temporary ("\"/missing/loader.so\"\n"
                                              "\"webp\" 5 \"gdk-pixbuf\" \"WebP\" \"LGPL\"\n"
                                              "\"image/webp\" \"\"\n"
                                              "\"webp\" \"\"\n"
                                              "\"RIFF\" \"\" 100\n\n",
                                              -1);
  g_autofree char *usual = g_strdup (g_getenv ("GDK_PIXBUF_MODULE_FILE"));
  g_autoptr (TestRun) run = NULL;

  g_setenv ("GDK_PIXBUF_MODULE_FILE", loaders, TRUE);
  run = test_run_cli (NULL, "water", picture, NULL);
  if (usual != NULL)
    g_setenv ("GDK_PIXBUF_MODULE_FILE", usual, TRUE);
  else
    g_unsetenv ("GDK_PIXBUF_MODULE_FILE");
  g_unlink (picture);
  g_unlink (loaders);
  g_assert_cmpint (run->status, ==, 2);
  assert_contains (run->err, "The WebP picture could not be decoded: ");
}

int
main (int argc, char **argv)
{
  const char *formats[] = { "png", "jpeg", NULL, NULL };

  g_test_init (&argc, &argv, NULL);
  if (sketch_has_format ("webp"))
    formats[2] = "webp";
  else
    g_test_add_func ("/picture/webp/no-loader", test_no_webp_loader);

  for (gsize i = 0; formats[i] != NULL; i++)
    {
      g_autofree char *cli = g_strdup_printf ("/picture/%s/cli", formats[i]);
      g_autofree char *cut_off = g_strdup_printf ("/picture/%s/cut-off", formats[i]);
      g_autofree char *trailer = g_strdup_printf ("/picture/%s/trailer", formats[i]);

      g_test_add_data_func (cli, formats[i], test_cli);
      g_test_add_data_func (cut_off, formats[i], test_cut_off);
      g_test_add_data_func (trailer, formats[i], test_trailer);
    }
  if (sketch_has_format ("bmp"))
    {
      g_test_add_data_func ("/picture/bmp/cli", "bmp", test_cli);
      g_test_add_data_func ("/picture/bmp/cut-off", "bmp", test_cut_off);
    }
  if (sketch_has_format ("tiff"))
    {
      g_test_add_data_func ("/picture/tiff/cli", "tiff", test_cli);
      g_test_add_func ("/picture/tiff/cut-off", test_cut_off_tiff);
      g_test_add_func ("/picture/tiff/too-large", test_too_large_for_the_loader);
    }
  if (has_loader_for ("ppm"))
    g_test_add_func ("/picture/portable-pixmap", test_portable_pixmap);
  g_test_add_func ("/picture/signatures", test_signatures);
  g_test_add_func ("/picture/lists", test_lists);
  g_test_add_func ("/picture/too-large", test_too_large);
  g_test_add_func ("/picture/heic", test_heic);
  g_test_add_func ("/picture/damaged", test_damaged);
  g_test_add_func ("/picture/broken-loader", test_broken_loader);
  g_test_add_func ("/picture/alpha", test_alpha);
  g_test_add_func ("/picture/orientation", test_orientation);
  return g_test_run ();
}
