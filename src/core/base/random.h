/* SplitMix64. GRand's sequence depends on an environment variable; a seed here means the same
 * puzzle on every platform and in every release. */
#pragma once

#include <glib.h>

/* Start one with the seed as its state: SolventRandom random = { seed }; */
typedef struct
{
  guint64 state;
} SolventRandom;

guint64 solvent_random_next (SolventRandom *self);
/* From 0 to @bound - 1. */
guint32 solvent_random_below (SolventRandom *self, guint32 bound);
