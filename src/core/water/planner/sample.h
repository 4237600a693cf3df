/* Guesses at the hidden layers. Private to the planner. */
#pragma once

#include "core/base/random.h"
#include "core/water/planner/hidden.h"

/* Draws a filling under which every colour fills whole bottles; FALSE where it finds none. */
gboolean water_sample_draw (const WaterLevel *level, SolventRandom *random, WaterFilling *filling);
