/* A title for a level that has no name, from what is in it. */
#pragma once

#include "core/water/document/document.h"

/* "12 Colours, 14 Bottles, Curtain". NULL for a blank level with no picture. The caller frees it.
 */
char *water_title_make (const WaterDocument *document);
