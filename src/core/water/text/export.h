/* Writes a level for other tools and people to read. The caller frees the text. */
#pragma once

#include "core/water/rules/palette.h"

/* A JSON array of bottles, bottom first and padded with "Empty"; or a saved level, where an array
 * would lose obstacles or whole pours, or be read as another level. */
char *water_export_json (const WaterLevel *level, const WaterPalette *palette);
/* A bottle a line, bottom first; or the JSON, for a level that lines could not spell exactly. */
char *water_export_text (const WaterLevel *level, const WaterPalette *palette);
