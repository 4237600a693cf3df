/* Answers to what was assumed in reading the level, with the same promises as state.h. */
#pragma once

#include "core/water/page/state.h"

/* As many empty bottles as most games give. */
#define WATER_USUAL_EMPTY_BOTTLES 2

/* Makes the other choice or, where there is no single other, opens the editor. */
SolventChanges water_state_assumptions_overrule (WaterState *self, WaterNote note);
SolventChanges water_state_assumptions_dismiss (WaterState *self, WaterNote note);
