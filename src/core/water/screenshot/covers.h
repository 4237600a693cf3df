/* Things that stand where a bottle should be, and hide it. */
#pragma once

#include "core/water/screenshot/board.h"
#include "core/water/screenshot/silhouette.h"

/* A new array of ShotCover: every thing that could be one, whatever the size of the bottles. */
GArray *shot_covers_propose (const ShotImage *image, const ShotBackdrop *backdrop);

/* Gives @board those of the @proposed that suit it, and takes from it what it mistook for bottles
 * there. FALSE where that leaves no level. */
gboolean shot_covers_place (ShotBoard *board, const ShotImage *image, const GArray *proposed);
