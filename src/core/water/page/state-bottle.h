/* The editor's commands for whole bottles, and those that take something from the picture. They
 * are built on those of state.h, with the same promises, and work wherever the start is shown. */
#pragma once

#include "core/water/page/state.h"

/* These act at the cursor, which then goes to the bottle that was added or moved. A new bottle
 * takes its layers from the picture, where it has a place there. */
SolventChanges water_state_bottle_insert (WaterState *self, gboolean after);
SolventChanges water_state_bottle_insert_at (WaterState *self, int x, int y);
SolventChanges water_state_bottle_remove (WaterState *self);
SolventChanges water_state_bottle_move (WaterState *self, guint to);
/* Hides all that it holds, under a cover that is then asked about. */
SolventChanges water_state_bottle_cover (WaterState *self);
/* Gives the layer a new colour: the one that the picture shows there. */
SolventChanges water_state_bottle_take_colour (WaterState *self);
