/* The arithmetic of a level, which no move changes. */
#pragma once

#include "core/base/random.h"
#include "core/water/level.h"

#define WATER_MAX_LIQUID (WATER_MAX_BOTTLES * WATER_MAX_LAYERS)

typedef struct
{
  guint16 layers[WATER_MAX_COLOURS + 1]; /* of each colour */
  guint hidden;
  gboolean uniform;                     /* all capacities are equal */
  gboolean regular;                     /* and each colour fills one bottle */
  guint8 bottles[WATER_MAX_LAYERS + 1]; /* of each capacity */
  /* The most bottles that so many layers fill exactly; 0 where they fill no set. */
  guint8 most_filled[WATER_MAX_LIQUID + 1];
} WaterTally;

void water_tally_init (WaterTally *self, const WaterLevel *level);

static inline gboolean
water_tally_can_fill (const WaterTally *self, guint layers)
{
  return layers == 0 || (layers <= WATER_MAX_LIQUID && self->most_filled[layers] > 0);
}

/* FALSE only where the colours certainly cannot all have bottles of their own to fill. */
gboolean water_tally_may_fit (const WaterTally *self);

void water_tally_shuffle_colours (WaterColour *colours, guint length, SolventRandom *random);
