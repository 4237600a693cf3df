/* A decoded picture, free of any image library. Shared by reference, and not changed once filled.
 */
#pragma once

#include <glib.h>

typedef struct
{
  int width;
  int height;
  GBytes *source; /* the file that it was decoded from; owned, or NULL */
  guint8 rgb[];   /* three bytes a pixel, row after row with no padding */
} SolventPixels;

/* All black. */
SolventPixels *solvent_pixels_new (int width, int height);
SolventPixels *solvent_pixels_ref (SolventPixels *self);
void solvent_pixels_unref (SolventPixels *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventPixels, solvent_pixels_unref)
