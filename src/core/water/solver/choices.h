/* The steps that are worth trying from a state. Private to the solver. */
#pragma once

#include "core/water/solver/space.h"

#define WATER_MAX_STEPS (2 * WATER_MAX_BOTTLES * WATER_MAX_BOTTLES)

/* Writes up to WATER_MAX_STEPS, and returns how many. Some shortest solution uses only these. */
guint water_choices_list (const WaterSpace *space, const WaterFormId *state, WaterStep *steps);
