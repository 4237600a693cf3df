/* The editor's commands for obstacles, built on those of state.h and with the same promises.
 *
 * A new obstacle is whole at once, with a guess at what lifts it. Where that guess may be wrong it
 * is then being placed: the next colour, number or click on the board puts it right. */
#pragma once

#include "core/water/page/state.h"
#include "core/water/rules/obstacle.h"

/* Lays one on the bottles that are selected, or else on the cursor's. */
SolventChanges water_state_obstacle_add (WaterState *self, WaterAppearance appearance);
/* Asks again what lifts it. */
SolventChanges water_state_obstacle_change (WaterState *self, guint index);
SolventChanges water_state_obstacle_remove (WaterState *self, guint index);

/* These answer what the obstacle being placed asks for, and otherwise change nothing. */
SolventChanges water_state_obstacle_set_colour (WaterState *self, WaterColour colour);
SolventChanges water_state_obstacle_set_number (WaterState *self, guint number);
/* Puts the key in @slot, or adds its bottle to those that lift the obstacle, or takes it out. */
SolventChanges water_state_obstacle_point (WaterState *self, WaterSlot slot);
