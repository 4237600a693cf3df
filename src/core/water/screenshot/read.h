/* Reads a level from a picture of it. */
#pragma once

#include "core/base/pixels.h"
#include "core/water/document/picture-reading.h"

/* Fails where the picture shows no board. Otherwise @result needs water_picture_reading_clear(). It
 * may take most of a second, and is thread-safe. */
gboolean shot_read (SolventPixels *pixels, WaterPictureReading *result, GError **error);
