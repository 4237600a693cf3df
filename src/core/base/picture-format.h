/* The picture formats that Solvent knows by their first bytes, whether or not this system can
 * decode them. */
#pragma once

#include <glib.h>

/* Where a picture is offered in several formats, the earlier is the better choice. */
typedef enum
{
  SOLVENT_PICTURE_FORMAT_PNG,
  SOLVENT_PICTURE_FORMAT_BMP,
  SOLVENT_PICTURE_FORMAT_TIFF,
  SOLVENT_PICTURE_FORMAT_JPEG,
  SOLVENT_PICTURE_FORMAT_WEBP,
  SOLVENT_PICTURE_FORMAT_JPEG_XL,
  SOLVENT_PICTURE_FORMAT_AVIF,
  SOLVENT_PICTURE_FORMAT_HEIC,
  SOLVENT_PICTURE_FORMAT_GIF,
  SOLVENT_PICTURE_FORMAT_UNKNOWN,
} SolventPictureFormat;

SolventPictureFormat solvent_picture_format_detect (GBytes *bytes);
