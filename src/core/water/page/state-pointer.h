/* What the pointer does on the board or the picture, with the same promises as state.h. Above or
 * below a bottle, a slot's layer is WATER_MAX_LAYERS; away from them all, its bottle is
 * WATER_MAX_BOTTLES. */
#pragma once

#include "core/water/page/state.h"

typedef struct
{
  WaterSlot slot;
  gboolean secondary; /* the right-hand button */
  gboolean modified;  /* with Ctrl or Shift */
} WaterPress;

/* Picks a bottle up or pours, paints, selects, or answers an obstacle, and begins a gesture. */
SolventChanges water_state_pointer_press (WaterState *self, WaterPress press);
SolventChanges water_state_pointer_drag (WaterState *self, WaterSlot slot);
/* Opens the choices for what was clicked, drops the bottle that was carried, or pours the one that
 * is held, and ends the gesture. */
SolventChanges water_state_pointer_release (WaterState *self, WaterSlot slot);
