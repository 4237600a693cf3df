/* The colours to choose from, each with its key and the layers of it that are still missing.
 * It emits "chosen" with a colour, which may be WATER_EMPTY, WATER_HIDDEN or one just added. */
#pragma once

#include "ui/water/model.h"

#define SOLVENT_TYPE_WATER_PALETTE (solvent_water_palette_get_type ())
G_DECLARE_FINAL_TYPE (SolventWaterPalette, solvent_water_palette, SOLVENT, WATER_PALETTE, AdwBin)

/* One that @corrects marks the colour at the cursor; another marks the brush, or answers the
 * model's question. */
void
solvent_water_palette_bind (SolventWaterPalette *self, SolventWaterModel *model, gboolean corrects);
