/* The popover that corrects the layer at the cursor, by a click or a colour's key, or its bottle.
 */
#pragma once

#include "ui/water/model.h"

#define WATER_TYPE_CHOOSER (water_chooser_get_type ())
G_DECLARE_FINAL_TYPE (WaterChooser, water_chooser, WATER, CHOOSER, GtkPopover)

void water_chooser_watch (WaterChooser *self, WaterModel *model);
/* Opens it clear of all the @bottles, and in line with the @layer. Both are in its parent. */
void water_chooser_present (WaterChooser *self, GdkRectangle bottles, GdkRectangle layer);
