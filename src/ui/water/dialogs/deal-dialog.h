/* The dialog that asks what kind of level to deal. */
#pragma once

#include "core/water/generate/generator.h"

#include <adwaita.h>

#define WATER_TYPE_DEAL_DIALOG (water_deal_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WaterDealDialog, water_deal_dialog, WATER, DEAL_DIALOG, AdwBin)

/* Starts from @recipe, but with a new seed. Deal activates "water.start-deal" on @page. */
void water_deal_dialog_present (GtkWidget *page, const WaterRecipe *recipe);
