/* Rewrites the ways in which programs repeat a bottle, or make an empty one, as plain lists. */
#pragma once

#include "core/water/text/tree.h"

void water_tree_idioms_rewrite (WaterTree *tree, WaterContext *context);
