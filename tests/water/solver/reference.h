/* Small random levels, and the plainest way to solve them. */
#pragma once

#include "core/base/random.h"
#include "core/water/rules/rules.h"
#include "core/water/solver/solve.h"

#define UNSOLVABLE (-1)

/* The fewest moves, by breadth-first search through every legal move; or UNSOLVABLE. */
int reference_solve (const WaterLevel *level);

typedef enum
{
  SHAPE_MIXED_CAPACITIES = 1 << 0,
  SHAPE_DOUBLE_COLOURS = 1 << 1, /* some fill two bottles */
  SHAPE_MID_GAME = 1 << 2,       /* bottles are part full, and some moves are made */
  N_SHAPES = 1 << 3,
} Shape;

/* About @n_layers of liquid, whose counts add up. */
WaterLevel random_level (SolventRandom *random, WaterRule rule, Shape shape, guint n_layers);
/* The same, with spare bottles of any size up to the largest in place of the usual ones. */
WaterLevel random_level_with_spares (SolventRandom *random, WaterRule rule, guint n_layers);
/* Of any kind, with any condition, whether or not the level can then be won. */
void add_random_obstacle (SolventRandom *random, WaterLevel *level);
/* Makes a legal move, if there is one. */
gboolean random_move (SolventRandom *random, WaterLevel *level);

/* Bottles as in "ab?.|ba..|....": bottom first, with a dot for an empty slot. */
WaterLevel spell_level (WaterRule rule, const char *text);

/* Checks that every move is legal, and returns where they lead. */
WaterLevel replay (WaterLevel level, const WaterMove *moves, guint n_moves);
void assert_sorts (const WaterLevel *level, const WaterMove *moves, guint n_moves);
