/* The commands that get a level out of a picture, built on those of state.h and with the same
 * promises. Points are in the pixels of water_scene_get_picture(). */
#pragma once

#include "core/water/page/state.h"

SolventChanges water_state_correction_set_tool (WaterState *self, WaterTool tool);
/* Clockwise. */
SolventChanges water_state_correction_turn (WaterState *self, int degrees);
/* Reads the picture again from the box with these corners. */
SolventChanges water_state_correction_drag (WaterState *self, int x0, int y0, int x1, int y1);
/* Takes what water_reread() gave for the reading that is due; NULL where that was cancelled. */
SolventChanges water_state_correction_take_reading (WaterState *self, WaterDocument *document);
/* Adds the bottle at that point, where the tool or the counts say that one was missed. */
SolventChanges water_state_correction_add_bottle (WaterState *self, int x, int y);
/* Opens the choices for the layer that is likeliest to be wrong. */
SolventChanges water_state_correction_ask_layer (WaterState *self);
/* Gives up reading, for a blank level beside the whole picture. */
SolventChanges water_state_correction_type_in (WaterState *self);
SolventChanges water_state_correction_toggle_dots (WaterState *self);
