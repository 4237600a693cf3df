/* The dialog that asks what kind of level to deal. */
#pragma once

#include "core/water/solver/generator.h"

#include <adwaita.h>

#define WATER_TYPE_DEAL_FORM (water_deal_form_get_type ())
G_DECLARE_FINAL_TYPE (WaterDealForm, water_deal_form, WATER, DEAL_FORM, AdwBin)

/* Starts from @recipe, but with a new seed. Deal activates "water.start-deal" on @page. */
void water_deal_form_present (GtkWidget *page, const WaterRecipe *recipe);
