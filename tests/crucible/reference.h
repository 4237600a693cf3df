/* What the tests measure the solvers against, and the maps that they use. */
#pragma once

#include "core/base/random.h"
#include "core/crucible/rules/route.h"

#define NO_ROUTE G_MAXUINT32

#define EXAMPLE_MAP                                                                                \
  "2413432311323\n3215453535623\n3255245654254\n3446585845452\n4546657867536\n1438598798454\n"     \
  "4457876987766\n3637877979653\n4654967986887\n4564679986453\n1224686865563\n2546548887735\n"     \
  "4322674655533\n"
#define SHORT_LAST_RUN_MAP "111111111111\n999999999991\n999999999991\n999999999991\n999999999991\n"

/* The least loss, found a step at a time with the rules spelled out. With @route, only among routes
 * that begin with its first @steps steps. */
guint32 reference_least_loss (const CrucibleMap *map,
                              const CrucibleTrip *trip,
                              const CrucibleRoute *route,
                              guint steps);
/* Asserts that @route keeps to the same rules and loses @loss, or is NULL for NO_ROUTE. */
void assert_route (const CrucibleMap *map,
                   const CrucibleTrip *trip,
                   const CrucibleRoute *route,
                   guint32 loss);

/* Of any digits, of no zeros, or of only zeros and nines. */
CrucibleMap *random_map (SolventRandom *random, int width, int height);
CrucibleTrip random_trip (SolventRandom *random, const CrucibleMap *map, int longest_run);
/* The worst case for sweeps: a free corridor that winds from side to side between hot walls. */
CrucibleMap *maze_map (int side);
