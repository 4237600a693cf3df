/* Every bottle of one outline, in rows. */
#pragma once

#include "core/base/limits.h"
#include "core/water/screenshot/outline.h"

typedef struct
{
  int left, bottom;
  int height; /* from the floor to where the walls end */
  int row;
  float match; /* from 0 to 1 */
} ShotBottle;

typedef struct
{
  const ShotOutline *outline;
  int usual_height;
  int count;
  ShotBottle bottles[WATER_MAX_BOTTLES]; /* in reading order */
} ShotBoard;

/* FALSE where there are too few bottles for a level, or too many. @board borrows @outline. */
gboolean shot_board_find (ShotBoard *board, const ShotEdges *edges, const ShotOutline *outline);
