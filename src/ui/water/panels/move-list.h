/* The moves to follow, with the present one selected. Choosing another goes to it. */
#pragma once

#include <adwaita.h>

#define WATER_TYPE_MOVE_LIST (water_move_list_get_type ())
G_DECLARE_FINAL_TYPE (WaterMoveList, water_move_list, WATER, MOVE_LIST, AdwBin)
