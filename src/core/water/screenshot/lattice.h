/* The heights at which layers may meet: evenly spaced, and the same in every bottle. */
#pragma once

#include "core/water/screenshot/board.h"

#define SHOT_MAX_LATTICES 16

typedef struct
{
  float pitch; /* the height of a layer */
  float base;  /* where the lowest starts, above the floor; negative if the floor cuts it */

} ShotLattice;

/* Fills @lattices with those worth a reading, and counts them. */
int shot_lattice_propose (const ShotImage *image,
                          const ShotBoard *board,
                          ShotLattice lattices[SHOT_MAX_LATTICES]);
