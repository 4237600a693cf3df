/* Under the board in Edit: the colours and the level's settings, or the answers that an obstacle
 * needs. */
#pragma once

#include <adwaita.h>

#define WATER_TYPE_EDIT_BAR (water_edit_bar_get_type ())
G_DECLARE_FINAL_TYPE (WaterEditBar, water_edit_bar, WATER, EDIT_BAR, GtkBox)
