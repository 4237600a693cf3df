#include "draw-picture.h"

#include "base/error.h"

SolventPixels *
draw_picture_decode (GBytes *bytes, GError **error)
{
  solvent_fail (error, SOLVENT_ERROR_BAD_INPUT, "Not built yet");
  return NULL;
}
