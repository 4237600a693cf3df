/* What History keeps of a WaterDocument's screenshot, besides the picture. See SolventKind. */
#pragma once

#include "core/base/kind.h"

const SolventPixels *water_kept_picture_lend (gconstpointer content, JsonObject *marks);
void water_kept_picture_restore (gpointer content, SolventPixels *pixels, JsonObject *marks);
