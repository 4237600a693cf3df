/* The dialog that asks what kind of level to deal. */
#pragma once

#include "core/water/solver/generator.h"
#include "ui/widgets/job.h"

#include <adwaita.h>

#define SOLVENT_TYPE_WATER_DEAL_FORM (solvent_water_deal_form_get_type ())
G_DECLARE_FINAL_TYPE (
    SolventWaterDealForm, solvent_water_deal_form, SOLVENT, WATER_DEAL_FORM, AdwBin)

/* Starts from @recipe. On Deal, it updates that and starts @job with a copy. Both must last as
 * long as @page. */
void solvent_water_deal_form_present (GtkWidget *page, WaterRecipe *recipe, SolventJob *job);
