/* Bottles that a program makes in one statement, and fills in others or never. */
#pragma once

#include "core/water/text/tree.h"

/* For "t1 = Tube(); t1.push(RED); …" and "tubes[0][0] = RED; …": a node in parts for each bottle
 * that the statements of @group name, which @nodes owns. NULL where they fill fewer than two.
 * Otherwise sets @n_made, as below. */
GPtrArray *water_tree_statements_gather (const WaterNode *group, GPtrArray *nodes, guint *n_made);

/* The size that the statements of @group give to the array that @bottle is put in, or 0. */
guint water_tree_statements_count_made (const WaterNode *group, const WaterNode *bottle);
