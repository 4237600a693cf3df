/* Under the picture, in place of the usual buttons: the tools that read it again, or the answers to
 * the question that is open. */
#pragma once

#include <adwaita.h>

#define WATER_TYPE_CORRECTION_BAR (water_correction_bar_get_type ())
G_DECLARE_FINAL_TYPE (WaterCorrectionBar, water_correction_bar, WATER, CORRECTION_BAR, AdwBin)
