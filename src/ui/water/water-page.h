#pragma once

#include "page.h"

#define SOLVENT_TYPE_WATER_PAGE (solvent_water_page_get_type ())
G_DECLARE_FINAL_TYPE (SolventWaterPage, solvent_water_page, SOLVENT, WATER_PAGE, SolventPage)
