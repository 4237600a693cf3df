/* Pictures in: PNG, JPEG and WebP, through gdk-pixbuf. */
#pragma once

#include "core/base/pixels.h"

/* A SolventPictureDecoder. Refuses more than SOLVENT_MAX_PICTURE_PIXELS before decoding any. */
SolventPixels *solvent_picture_decode (GBytes *bytes, GError **error);
