/* The editor's settings: for the level, the bottle at the cursor, and the chosen colour. */
#pragma once

#include <adwaita.h>

#define WATER_TYPE_EDIT_PANEL (water_edit_panel_get_type ())
G_DECLARE_FINAL_TYPE (WaterEditPanel, water_edit_panel, WATER, EDIT_PANEL, AdwBin)
