/* Maps that bring out mistakes, for Test My Solver. All are of digits from 1 to 9, as the puzzle's
 * own are, and have a route in both parts. */
#pragma once

#include "core/base/random.h"
#include "core/crucible/rules/map.h"

/* How many small maps it takes to try every rule. */
#define CRUCIBLE_TEST_MAPS 67

/* The map at @index; those past CRUCIBLE_TEST_MAPS are random. Where it must be @square, this may
 * be NULL. */
CrucibleMap *crucible_test_maps_make (guint index, gboolean square, SolventRandom *random);
CrucibleMap *crucible_test_maps_make_random (int width, int height, SolventRandom *random);
/* A map of @size with @core at its start or its goal. A band of 1s, wide enough for any crucible,
 * leads to the other corner, and the rest is 9s. */
CrucibleMap *
crucible_test_maps_frame (const CrucibleMap *core, CruciblePoint size, gboolean at_goal);
