/* What a node of a tree is like, as far as that can be told without reading it as a level. */
#pragma once

#include "core/water/text/tree.h"

gboolean water_tree_shape_is_list_of_numbers (const WaterNode *node);
/* A list with no keys, and not a block of statements. */
gboolean water_tree_shape_is_plain_list (const WaterNode *group);
/* (255, 0, 0), or a table of such, which could pass for a level. */
gboolean water_tree_shape_is_palette (const WaterNode *node);
/* Whether @child is what a @call takes beside the lists that are its bottles: a word that
 * @is_before them, or a number. */
gboolean water_tree_shape_is_other_argument (const WaterNode *call,
                                             const WaterNode *child,
                                             gboolean is_before);
