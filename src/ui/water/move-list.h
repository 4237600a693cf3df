/* The moves to follow, with the present one selected. Choosing another goes to it. */
#pragma once

#include "ui/water/model.h"

#define SOLVENT_TYPE_WATER_MOVE_LIST (solvent_water_move_list_get_type ())
G_DECLARE_FINAL_TYPE (
    SolventWaterMoveList, solvent_water_move_list, SOLVENT, WATER_MOVE_LIST, AdwBin)

void solvent_water_move_list_bind (SolventWaterMoveList *self, SolventWaterModel *model);
