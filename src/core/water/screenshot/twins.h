/* Tells apart colours that look almost the same. */
#pragma once

#include "core/water/screenshot/palette.h"

/* Splits, or doubts, those colours of @palette that fill more than one bottle. */
void shot_twins_split (ShotPalette *palette, const ShotCells *cells, const ShotCounts *counts);
