/* The level's colours, each with its key and what is left of it. A click takes one in hand, and
 * one can be dragged onto a layer. */
#pragma once

#include "ui/widgets/layout.h"

#define WATER_TYPE_PALETTE_VIEW (water_palette_view_get_type ())
G_DECLARE_FINAL_TYPE (WaterPaletteView, water_palette_view, WATER, PALETTE_VIEW, SolventLayout)

/* Makes it the small one in a popover, where a click corrects the layer at the cursor. */
void water_palette_view_set_correcting (WaterPaletteView *self);
