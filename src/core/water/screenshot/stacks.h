/* The ways to read a board of pegs as a level. */
#pragma once

#include "core/water/screenshot/pegs.h"
#include "core/water/screenshot/search.h"

/* Adds to the readings of @search. */
void shot_stacks_read (ShotSearch *search, const ShotBackdrop *backdrop, const ShotPegs *pegs);
