/* Makes the counts add up where uneven light has split one colour and blended others. */
#pragma once

#include "core/water/screenshot/palette.h"

/* Gives every colour of @palette exactly @size cells, if that leaves each cell believably near its
 * fellows. Otherwise it changes nothing. */
void shot_balance_even_out (ShotPalette *palette, const ShotCells *cells, int size);
