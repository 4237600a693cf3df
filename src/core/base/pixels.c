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

static void
pixels_clear (gpointer data)
{
  g_clear_pointer (&((SolventPixels *) data)->source, g_bytes_unref);
}

void
solvent_pixels_unref (SolventPixels *self)
{
  g_atomic_rc_box_release_full (self, pixels_clear);
}
