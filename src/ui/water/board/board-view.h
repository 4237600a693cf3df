/* The bottles in their rows, with the move drawn over them. It takes the pointer's input. */
#pragma once

#include "core/water/document/document.h"
#include "ui/widgets/layout.h"

#define WATER_TYPE_BOARD_VIEW (water_board_view_get_type ())
G_DECLARE_FINAL_TYPE (WaterBoardView, water_board_view, WATER, BOARD_VIEW, SolventLayout)

/* The widget of a bottle that the level has. */
GtkWidget *water_board_view_get_bottle (WaterBoardView *self, guint index);
/* Where that layer is or, for WATER_MAX_LAYERS, all of its bottle. */
GdkRectangle water_board_view_locate (WaterBoardView *self, WaterSlot slot);
