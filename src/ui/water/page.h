#pragma once

#include "ui/water/model.h"

#define SOLVENT_TYPE_WATER_PAGE (solvent_water_page_get_type ())
G_DECLARE_FINAL_TYPE (SolventWaterPage, solvent_water_page, SOLVENT, WATER_PAGE, SolventPage)

SolventWaterModel *solvent_water_page_get_model (SolventWaterPage *self);
void solvent_water_page_ask_for_deal (SolventWaterPage *self);
