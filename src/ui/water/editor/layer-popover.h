/* The popover that corrects the layer at the cursor, by a click or a colour's key. */
#pragma once

#include <adwaita.h>

#define WATER_TYPE_LAYER_POPOVER (water_layer_popover_get_type ())
G_DECLARE_FINAL_TYPE (WaterLayerPopover, water_layer_popover, WATER, LAYER_POPOVER, GtkPopover)
