#include "core/base/picture-format.h"

#define SHORTEST_FILE 12

/* A '?' stands for any byte. */
#define SIGNATURE(format, start)                                                                   \
  {                                                                                                \
    SOLVENT_PICTURE_FORMAT_##format, start, sizeof (start) - 1                                     \
  }

static const struct
{
  SolventPictureFormat format;
  const char *start;
  gsize length;
} signatures[] = {
  SIGNATURE (PNG, "\x89PNG"),
  /* A listing of colours may start with "BM" too, but holds no zero bytes. */
  SIGNATURE (BMP, "BM??????????\0\0"),
  SIGNATURE (TIFF, "II*\0"),
  SIGNATURE (TIFF, "MM\0*"),
  SIGNATURE (JPEG, "\xff\xd8\xff"),
  SIGNATURE (WEBP, "RIFF????WEBP"),
  SIGNATURE (JPEG_XL, "\xff\x0a"),
  SIGNATURE (JPEG_XL, "\0\0\0\x0cJXL "),
  SIGNATURE (AVIF, "\0???ftypavi"),
  SIGNATURE (HEIC, "\0???ftyphei"),
  SIGNATURE (HEIC, "\0???ftypmif1"),
  SIGNATURE (GIF, "GIF87a"),
  SIGNATURE (GIF, "GIF89a"),
};

SolventPictureFormat
solvent_picture_format_detect (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize i = 0; size >= SHORTEST_FILE && i < G_N_ELEMENTS (signatures); i++)
    {
      const char *start = signatures[i].start;
      gsize at = 0;

      while (at < MIN (size, signatures[i].length) && (start[at] == '?' || start[at] == data[at]))
        at++;
      if (at == signatures[i].length)
        return signatures[i].format;
    }
  return SOLVENT_PICTURE_FORMAT_UNKNOWN;
}
