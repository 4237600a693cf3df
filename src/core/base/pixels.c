#include "core/base/pixels.h"

SolventPixels *
solvent_pixels_new (int width, int height)
{
  SolventPixels *self = g_atomic_rc_box_alloc0 (sizeof *self + (gsize) width * height * 3);

  self->width = width;
  self->height = height;
  return self;
}

SolventPixels *
solvent_pixels_ref (SolventPixels *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
solvent_pixels_unref (SolventPixels *self)
{
  g_atomic_rc_box_release (self);
}

gboolean
solvent_is_picture (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size >= 12 && (memcmp (data, "\x89PNG", 4) == 0 || memcmp (data, "\xff\xd8\xff", 3) == 0 ||
                        (memcmp (data, "RIFF", 4) == 0 && memcmp (data + 8, "WEBP", 4) == 0));
}
