/* The colours to choose from, each with its key and the layers of it that are still missing. */
#pragma once

#include <adwaita.h>

#define WATER_TYPE_PALETTE_VIEW (water_palette_view_get_type ())
G_DECLARE_FINAL_TYPE (WaterPaletteView, water_palette_view, WATER, PALETTE_VIEW, AdwBin)

/* Its colours then paint the layer at the cursor, instead of becoming the brush. */
void water_palette_view_set_correcting (WaterPaletteView *self);
