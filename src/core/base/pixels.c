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
solvent_pixels_new_from (const SolventPixels *from, SolventPixelsStep step, int width, int height)
{
  SolventPixels *self = solvent_pixels_new (width, height);

  self->source = from->source != NULL ? g_bytes_ref (from->source) : NULL;
  self->n_steps = from->n_steps + 1;
  self->steps = g_new (SolventPixelsStep, self->n_steps);
  for (guint i = 0; i < from->n_steps; i++)
    self->steps[i] = from->steps[i];
  self->steps[from->n_steps] = step;
  if (step.action != SOLVENT_PIXELS_TURN)
    self->whole = solvent_pixels_ref (solvent_pixels_get_whole (from));
  return self;
}

SolventPixels *
solvent_pixels_get_whole (const SolventPixels *self)
{
  return self->whole != NULL ? self->whole : (SolventPixels *) self;
}

SolventPixels *
solvent_pixels_ref (SolventPixels *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
pixels_clear (gpointer data)
{
  SolventPixels *self = data;

  g_clear_pointer (&self->source, g_bytes_unref);
  g_clear_pointer (&self->whole, solvent_pixels_unref);
  g_free (self->steps);
}

void
solvent_pixels_unref (SolventPixels *self)
{
  g_atomic_rc_box_release_full (self, pixels_clear);
}
