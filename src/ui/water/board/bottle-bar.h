/* Buttons that insert, move and delete the bottle at the cursor. */
#pragma once

#include <gtk/gtk.h>

#define WATER_TYPE_BOTTLE_BAR (water_bottle_bar_get_type ())
G_DECLARE_FINAL_TYPE (WaterBottleBar, water_bottle_bar, WATER, BOTTLE_BAR, GtkBox)
