/* The map view with what surrounds it: its tools, its legend, a line of status, and the stepper. */
#pragma once

#include "ui/crucible/view.h"

#include <adwaita.h>

#define CRUCIBLE_TYPE_BOARD (crucible_board_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleBoard, crucible_board, CRUCIBLE, BOARD, AdwBin)

CrucibleView *crucible_board_get_view (CrucibleBoard *self);
void crucible_board_toggle_play (CrucibleBoard *self);
