/* The middle of the page: the board, the picture that its level was read from, or both.
 *
 * Its children are the board and then the picture. A board that the picture covers keeps its size
 * and the keyboard, and a screen reader still reads it. The popovers of a layer and of a bottle
 * open on whichever is shown. */
#pragma once

#include "ui/widgets/layout.h"

#define WATER_TYPE_STAGE (water_stage_get_type ())
G_DECLARE_FINAL_TYPE (WaterStage, water_stage, WATER, STAGE, SolventLayout)
