/* Decodes a picture file to pixels, in any format that gdk-pixbuf has a loader for. */
#pragma once

#include "core/base/pixels.h"

/* A SolventPictureDecoder. Refuses more than SOLVENT_MAX_PICTURE_PIXELS before decoding any. */
SolventPixels *solvent_decode_picture (GBytes *bytes, GError **error);

/* What to ask a clipboard or a drop for, in lower case, best first. The last may lack a loader, so
 * that the user can be told which one is missing. The caller frees it. */
GStrv solvent_decode_list_mime_types (void);
/* How the names of files that can be decoded end, without the dot. The caller frees it. */
GStrv solvent_decode_list_endings (void);
