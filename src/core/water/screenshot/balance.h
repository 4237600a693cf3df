/* Makes the counts add up where uneven light has split one colour and blended others. */
#pragma once

#include "core/water/screenshot/cells.h"

/* Gives every colour exactly @size cells, if that leaves each cell believably near its fellows.
 * Otherwise it changes nothing. @colour_of is by cell, and @sizes by colour. Returns the number of
 * colours. */
int
shot_balance_even_out (const ShotCells *cells, int size, int n_colours, int *colour_of, int *sizes);
