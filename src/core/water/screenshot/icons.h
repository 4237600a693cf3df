/* Tells apart colours that differ only by the icons on their pieces. */
#pragma once

#include "core/water/screenshot/palette.h"

/* Moves apart, in @palette, the @pieces whose icons differ. FALSE if they bear none. */
gboolean shot_icons_separate (ShotPalette *palette,
                              const ShotPiece *const *pieces,
                              const SolventPixels *pixels);
