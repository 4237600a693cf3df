/* The colours to choose from, each with its key and the layers of it that are still missing. */
#pragma once

#include "ui/water/common/model.h"

#define WATER_TYPE_PALETTE_VIEW (water_palette_view_get_type ())
G_DECLARE_FINAL_TYPE (WaterPaletteView, water_palette_view, WATER, PALETTE_VIEW, AdwBin)

/* One that @corrects sits in a popover, and repaints the layer at the cursor. Another chooses the
 * brush, or answers the question. */
void water_palette_view_watch (WaterPaletteView *self, WaterModel *model, gboolean corrects);
