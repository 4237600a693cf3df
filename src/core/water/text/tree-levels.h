/* Finds the levels in a tree: which of its groups are lists of bottles, and what the keys around
 * them say. */
#pragma once

#include "core/water/text/parse.h"
#include "core/water/text/tree.h"

/* The parses of the levels in @tree, in order; none where it holds none. */
GPtrArray *water_tree_levels_read (const WaterAttempt *attempt, const WaterTree *tree);
