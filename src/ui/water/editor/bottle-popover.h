/* The popover of the bottle at the cursor: its obstacles, its size and its place. An obstacle goes
 * on all the bottles that are selected. */
#pragma once

#include <adwaita.h>

#define WATER_TYPE_BOTTLE_POPOVER (water_bottle_popover_get_type ())
G_DECLARE_FINAL_TYPE (WaterBottlePopover, water_bottle_popover, WATER, BOTTLE_POPOVER, GtkPopover)
