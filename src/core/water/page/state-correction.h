/* The commands that get a level out of a picture, built on those of state.h and with the same
 * promises. Points are in the picture's pixels. */
#pragma once

#include "core/water/page/state.h"

SolventChanges water_state_correction_set_tool (WaterState *self, WaterTool tool);
/* Drops the half-marked row or, where there is none, the tool. */
SolventChanges water_state_correction_back_out (WaterState *self);
/* Clockwise. */
SolventChanges water_state_correction_turn (WaterState *self, double degrees);
/* Uses the tool from one point to another. The same point twice is a click. */
SolventChanges water_state_correction_drag (WaterState *self, int x0, int y0, int x1, int y1);
/* These correct what was guessed of the marked rows: of the latest, and of all. */
SolventChanges water_state_correction_set_count (WaterState *self, guint count);
SolventChanges water_state_correction_set_capacity (WaterState *self, guint capacity);
/* Takes what water_reread() gave for the reading that is due; NULL where that was cancelled. */
SolventChanges water_state_correction_take_reading (WaterState *self, WaterDocument *document);
/* Gives up reading, for a blank level beside the picture. */
SolventChanges water_state_correction_type_in (WaterState *self);
