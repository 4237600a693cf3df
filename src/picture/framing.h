/* Finds a picture's size, and whether its file is whole, without decoding it. The decoders allocate
 * whatever a header claims, and some pass a cut-off file as whole, with its missing rows grey. */
#pragma once

#include <glib.h>

typedef struct
{
  guint32 width, height; /* 0 where the file does not say */
  gboolean whole;
} SolventFraming;

/* Each takes a file that solvent_picture_format_detect() has found to be of its format. */
SolventFraming solvent_framing_walk_png (const guint8 *data, gsize size);
SolventFraming solvent_framing_walk_bmp (const guint8 *data, gsize size);
SolventFraming solvent_framing_walk_jpeg (const guint8 *data, gsize size);
SolventFraming solvent_framing_walk_webp (const guint8 *data, gsize size);
/* HEIC and AVIF. */
SolventFraming solvent_framing_walk_heif (const guint8 *data, gsize size);
