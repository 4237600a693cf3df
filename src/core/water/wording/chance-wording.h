/* The chance of winning, in words. */
#pragma once

#include "core/water/planner/chance.h"

/* "A win is likely"; NULL for WATER_CHANCE_UNKNOWN. */
const char *water_chance_wording_say (double chance);
/* "likely", as in JSON. The @chance is known. */
const char *water_chance_wording_code (double chance);
const char *water_chance_wording_outlook (WaterOutlook outlook);
