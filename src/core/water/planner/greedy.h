/* A player who sees only the ends of the bottles, and never plans. Private to the planner. */
#pragma once

#include "core/base/random.h"
#include "core/water/rules/level.h"

/* Plays @level, which hides nothing, until no run can be moved to any purpose. */
void water_greedy_play (WaterLevel *level, SolventRandom *random);
