/* The bottles in their rows, with the move drawn over them. It takes the pointer's input. */
#pragma once

#include "ui/water/model.h"

#define SOLVENT_TYPE_WATER_BOARD (solvent_water_board_get_type ())
G_DECLARE_FINAL_TYPE (SolventWaterBoard, solvent_water_board, SOLVENT, WATER_BOARD, GtkWidget)

void solvent_water_board_bind (SolventWaterBoard *self, SolventWaterModel *model);
