/* Under the picture, in place of the usual buttons: the tools that read it again, or the answers to
 * the matter that is open. */
#pragma once

#include "ui/water/model.h"

#define WATER_TYPE_MEND_BAR (water_mend_bar_get_type ())
G_DECLARE_FINAL_TYPE (WaterMendBar, water_mend_bar, WATER, MEND_BAR, AdwBin)

/* It shows itself only while the scene is being mended. */
void water_mend_bar_watch (WaterMendBar *self, WaterModel *model);
