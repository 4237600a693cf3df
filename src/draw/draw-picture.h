/* Pictures in: PNG, JPEG and WebP, through gdk-pixbuf. */
#pragma once

#include "base/pixels.h"

/* A SolventPictureDecoder. Refuses more than SOLVENT_MAX_PICTURE_PIXELS before decoding any. */
SolventPixels *draw_picture_decode (GBytes *bytes, GError **error);
