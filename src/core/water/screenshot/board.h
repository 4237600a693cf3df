/* Every bottle of one outline, in rows. */
#pragma once

#include "core/base/limits.h"
#include "core/water/screenshot/bottle.h"
#include "core/water/screenshot/outline.h"

typedef struct
{
  const ShotOutline *outline;
  int usual_height;
  int count;
  ShotBottle bottles[WATER_MAX_BOTTLES]; /* in reading order */
} ShotBoard;

/* FALSE where there are too few bottles for a level, or too many. @board borrows @outline. */
gboolean shot_board_find (ShotBoard *board, const ShotEdges *edges, const ShotOutline *outline);
