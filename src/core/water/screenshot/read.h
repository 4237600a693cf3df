/* Reads a level from a picture of it. */
#pragma once

#include "core/base/pixels.h"
#include "core/water/screenshot.h"

/* Fails where the picture shows no board. It may take most of a second, and is thread-safe. */
gboolean shot_read (const SolventPixels *pixels, WaterScreenshot *result, GError **error);
