/* What the picture shows at each place where a lattice says that a layer could be. */
#pragma once

#include "core/water/screenshot/glyph.h"
#include "core/water/screenshot/lattice.h"

#define SHOT_MAX_CELLS (WATER_MAX_BOTTLES * WATER_MAX_LAYERS)
#define SHOT_CELL_SAMPLES 36

typedef struct
{
  ShotColour samples[SHOT_CELL_SAMPLES]; /* at the same spots in every cell */
  guint64 inside;                        /* a bit for each sample that is clear of the floor */
  ShotColour colour;
  ShotColour beside[2];  /* the background, left and right of the bottle */
  ShotColour sides[2];   /* just inside the walls, level with its centre */
  ShotColour corners[4]; /* below the sides, then above them */
  float impurity;        /* the share of its height that shows some other colour */
  float spill;           /* the share of the next half layer that shows this one's colour */
  gboolean ringed;       /* a round outline encloses it, as a ball's does */
  gboolean questioned;   /* a clear question mark lies in it, if not in its middle */
  ShotGlyph glyph;
} ShotCell;

typedef struct
{
  const ShotImage *image;
  const ShotBoard *board;
  ShotLattice lattice;
  int count;
  int first[WATER_MAX_BOTTLES + 1]; /* each bottle's lowest cell, and then the count */
  ShotCell *cells;
  float *distances; /* count by count */
  gboolean uneven;  /* they allow for uneven light */
} ShotCells;

/* Borrows @image and @board. */
ShotCells *shot_cells_new (const ShotImage *image, const ShotBoard *board, ShotLattice lattice);
void shot_cells_free (ShotCells *self);

/* Whether it is lighter than a background that is itself nearly white. */
gboolean shot_cells_is_white_on_pale (const ShotCell *cell);

/* The usual height of a bottle, in layers. */
static inline float
shot_cells_room (const ShotCells *self)
{
  return (self->board->usual_height - self->lattice.base) / self->lattice.pitch;
}

/* How unlike two cells look, in the units of a distance between colours. */
static inline float
shot_cells_distance (const ShotCells *self, int p, int q)
{
  return self->distances[p * self->count + q];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShotCells, shot_cells_free)
