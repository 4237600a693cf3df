/* Levels in a tree: which of its groups are lists of bottles, and what the keys around them say. */
#pragma once

#include "core/water/text/meaning.h"
#include "core/water/text/tree.h"

/* The readings of the levels in @tree, in order; none where it holds none. */
GPtrArray *water_nesting_read (const WaterTree *tree, const WaterHints *hints);
