/* The readings of one upright picture, and the effort that they have taken. */
#pragma once

#include "core/water/screenshot/reading.h"

/* Effort is counted in pairs of cells compared. It bounds the time that any picture takes, and is
 * the same on every machine. */
typedef struct
{
  const ShotImage *image;
  GArray *readings; /* of ShotReading */
  gint64 *effort;   /* of all views together */
  gint64 max_effort;
} ShotSearch;

/* NULL once the effort is spent. */
ShotCells *shot_search_sample (ShotSearch *self,
                               const ShotImage *image,
                               const ShotBoard *board,
                               ShotLattice lattice);
void shot_search_read_fill (ShotSearch *self, const ShotCells *cells, const ShotFill *fill);

/* Puts the best reading first, and returns it; NULL where there is none. */
const ShotReading *shot_search_rank (ShotSearch *self);
/* Whether the best reading is so good that no other kind of board or view need be tried. */
gboolean shot_search_is_convincing (ShotSearch *self);
