/* The editor's settings: for the level, the bottle at the cursor, and the chosen colour. */
#pragma once

#include "ui/water/model.h"

#define SOLVENT_TYPE_WATER_EDIT_PANEL (solvent_water_edit_panel_get_type ())
G_DECLARE_FINAL_TYPE (
    SolventWaterEditPanel, solvent_water_edit_panel, SOLVENT, WATER_EDIT_PANEL, AdwBin)

void solvent_water_edit_panel_bind (SolventWaterEditPanel *self, SolventWaterModel *model);
