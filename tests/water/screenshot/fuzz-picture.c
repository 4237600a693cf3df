/* The first byte picks the format, so that the fuzzer need not guess a signature. */
#include "core/base/limits.h"
#include "picture/decode.h"
#include "support.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const struct
  {
    const char *bytes;
    guint length;
  } starts[] = {
    { "", 0 },
    { "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16 },
    { "\xff\xd8\xff", 3 },
    { "RIFF\x14\0\0\0WEBPVP8", 15 },
    { "BM\0\0\0\0\0\0\0\0\x36\0\0\0", 14 },
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (SolventPixels) pixels = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GByteArray) file = g_byte_array_new ();
  gsize format;

  if (size == 0)
    return 0;
  format = data[0] % G_N_ELEMENTS (starts);
  g_byte_array_append (file, (const guint8 *) starts[format].bytes, starts[format].length);
  g_byte_array_append (file, data + 1, size - 1);
  /* A copy of the exact size, so that reading past its end is caught. */
  bytes = g_bytes_new (file->data, file->len);

  pixels = solvent_decode_picture (bytes, &error);
  g_assert_true ((pixels == NULL) == (error != NULL));
  if (pixels != NULL)
    g_assert_cmpint ((gint64) pixels->width * pixels->height, <=, SOLVENT_MAX_PICTURE_PIXELS);
  return 0;
}
