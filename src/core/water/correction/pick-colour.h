/* Takes the colour of one layer from a document's picture, by comparing it with the layers already
 * read. It is quick enough for the UI thread. */
#pragma once

#include "core/water/document/document.h"

/* The colour that the picture shows in @slot, whose bottle must have a box. */
guint32 water_pick_colour_get_rgb (const WaterDocument *document, WaterSlot slot);
/* Adds that colour to the palette, under a name that suits it. WATER_EMPTY where it is full. */
WaterColour water_pick_colour_add_colour (WaterDocument *document, WaterSlot slot);
/* Fills @bottle, which is empty and has a box: each layer as the likest layer of another bottle
 * was read, or with a new colour where none is like it. All are marked as in doubt. */
void water_pick_colour_fill_bottle (WaterDocument *document, guint bottle);
