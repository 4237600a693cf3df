/* The ways to tell liquid from air. */
#pragma once

#include "core/water/screenshot/fill.h"

#define SHOT_MAX_FILLS 18

/* Fills @fills with the different ways to tell liquid from air, and counts them. */
int shot_fills_propose (const ShotCells *cells, ShotFill fills[SHOT_MAX_FILLS]);
