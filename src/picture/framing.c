#include "picture/framing.h"

#define BMP_PLAIN 0
#define BMP_BIT_FIELDS 3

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

SolventFraming
solvent_framing_walk_png (const guint8 *data, gsize size)
{
  SolventFraming framing = { 0 };

  if (size >= 24 && memcmp (data + 12, "IHDR", 4) == 0)
    {
      framing.width = big_endian (data + 16, 4);
      framing.height = big_endian (data + 20, 4);
    }
  for (guint64 at = 8; !framing.whole && at + 12 <= size; at += 12ULL + big_endian (data + at, 4))
    framing.whole = memcmp (data + at + 4, "IEND", 4) == 0;
  return framing;
}

SolventFraming
solvent_framing_walk_bmp (const guint8 *data, gsize size)
{
  SolventFraming framing = { 0 };
  gboolean is_os2;
  guint64 row_bytes, pixel_bytes;
  guint32 compression;

  if (size < 38)
    return framing;
  is_os2 = little_endian (data + 14, 4) == 12; /* the oldest header, with 16-bit sides */
  framing.width = little_endian (data + 18, is_os2 ? 2 : 4);
  framing.height = is_os2 ? little_endian (data + 20, 2) : little_endian (data + 22, 4);
  if (framing.height > G_MAXINT32) /* negative, as the top row comes first */
    framing.height = -framing.height;

  row_bytes =
      ((guint64) framing.width * little_endian (data + (is_os2 ? 24 : 28), 2) + 31) / 32 * 4;
  compression = is_os2 ? BMP_PLAIN : little_endian (data + 30, 4);
  pixel_bytes = compression == BMP_PLAIN || compression == BMP_BIT_FIELDS
                    ? row_bytes * framing.height
                    : little_endian (data + 34, 4);
  framing.whole = little_endian (data + 10, 4) + pixel_bytes <= size;
  return framing;
}

SolventFraming
solvent_framing_walk_jpeg (const guint8 *data, gsize size)
{
  SolventFraming framing = { 0 };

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

SolventFraming
solvent_framing_walk_webp (const guint8 *data, gsize size)
{
  SolventFraming framing = { .whole = little_endian (data + 4, 4) <= size - 8 };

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
find_largest_extent (SolventFraming *framing, const guint8 *meta, gsize size)
{
  for (gsize at = 0; at + 20 <= size; at++)
    if (memcmp (meta + at, "\0\0\0\x14ispe", 8) == 0)
      {
        framing->width = MAX (framing->width, big_endian (meta + at + 12, 4));
        framing->height = MAX (framing->height, big_endian (meta + at + 16, 4));
      }
}

SolventFraming
solvent_framing_walk_heif (const guint8 *data, gsize size)
{
  SolventFraming framing = { 0 };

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
