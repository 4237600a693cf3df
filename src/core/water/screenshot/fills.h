/* The ways to tell liquid from air. */
#pragma once

#include "core/water/screenshot/fill.h"

#define SHOT_MAX_FILLS 24

/* Fills @fills with the different ways to tell liquid from air, and counts them. */
int shot_fills_propose (const ShotCells *cells, ShotFill fills[SHOT_MAX_FILLS]);

/* For a @fill whose heights are known: tells its hidden layers from its colours. */
void shot_fills_tell_kinds (ShotFill *fill, const ShotCells *cells);
