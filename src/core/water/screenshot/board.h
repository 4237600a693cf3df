/* Every bottle of one outline, in rows. */
#pragma once

#include "core/base/limits.h"
#include "core/water/screenshot/bottle.h"
#include "core/water/screenshot/outline.h"
#include "core/water/screenshot/tag.h"

/* A thing that hides a bottle. */
typedef struct
{
  WaterBox box;
  ShotTag tag;
  gboolean part; /* of one silhouette that spans several places */
} ShotCover;

typedef struct
{
  const ShotOutline *outline;
  int usual_height;
  int count;
  ShotBottle bottles[WATER_MAX_BOTTLES]; /* in reading order */
  gboolean pegs;                         /* the bottles are stacks of pieces */
  int n_covers;
  ShotCover covers[WATER_MAX_BOTTLES]; /* in no order; their bottles are not among those above */
} ShotBoard;

/* FALSE where there are too few bottles for a level, or too many. @board borrows @outline.
 * Nothing is looked for behind those of the @covers, an array of ShotCover, that have a tag. */
gboolean shot_board_find (ShotBoard *board,
                          const ShotEdges *edges,
                          const ShotOutline *outline,
                          const GArray *covers);

/* Numbers the rows, and puts the bottles in reading order. */
void shot_board_sort (ShotBoard *board);

gboolean shot_board_cover_hides (const ShotCover *cover,
                                 const ShotBottle *bottle,
                                 const ShotOutline *outline);
/* Where the bottle behind that @cover stands. */
ShotBottle shot_board_locate_covered (const ShotBoard *board, int cover);
