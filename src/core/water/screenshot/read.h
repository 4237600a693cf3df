/* Reads a level from a picture of it. */
#pragma once

#include "core/base/pixels.h"
#include "core/water/screenshot.h"

/* Fails where the picture shows no board. Otherwise @result needs water_screenshot_clear(). It may
 * take most of a second, and is thread-safe. */
gboolean shot_read (SolventPixels *pixels, WaterScreenshot *result, GError **error);
