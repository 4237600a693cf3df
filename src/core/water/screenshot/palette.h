/* The ways in which pieces may be grouped into colours. */
#pragma once

#include "core/base/limits.h"
#include "core/water/screenshot/inspector.h"

#define SHOT_PALETTE_MAX_PIECES (WATER_MAX_BOTTLES * WATER_MAX_LAYERS)

/* How far each piece is from each other. Free with g_free(). */
typedef struct
{
  int count;
  float distances[];
} ShotPalette;

typedef struct
{
  float cost; /* in log odds */
  int n_colours;
  guint8 colours[SHOT_PALETTE_MAX_PIECES]; /* of each piece, from 0 */
} ShotGrouping;

/* Under @glare, it matters less how light and how strong a colour is than what hue it has. */
ShotPalette *shot_palette_new (const ShotPiece *const *pieces, int count, gboolean glare);

static inline float *
shot_palette_at (const ShotPalette *self, int piece, int other)
{
  return (float *) self->distances + (gsize) piece * self->count + other;
}

/* The ShotGroupings that come of joining the nearest colours again and again. There is at least one
 * unless the pieces have more colours than a level may. */
GArray *shot_palette_group (const ShotPalette *self);
/* Moves pieces until each colour has a multiple of @capacity. FALSE if no such sizes are near. */
gboolean shot_palette_balance (const ShotPalette *self, ShotGrouping *grouping, int capacity);
/* Flags the pieces that could as well have another colour. Where the counts are @exact, that takes
 * a second piece to change places with. */
void shot_palette_find_doubts (const ShotPalette *self,
                               const ShotGrouping *grouping,
                               gboolean exact,
                               gboolean *doubtful);
