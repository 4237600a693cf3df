/* Reads some nodes of a tree as a level's bottles. A bottle may be a list, a string or an object,
 * and a layer a word, an object, a colour and an amount, or red, green and blue. */
#pragma once

#include "core/water/text/parse.h"
#include "core/water/text/tree.h"

/* The best parse of the @bottles, which are WaterNodes, or NULL. @capacities may be NULL, or a
 * group with a number for each. */
WaterParse *
water_tree_bottles_read (WaterAttempt attempt, GPtrArray *bottles, const WaterNode *capacities);

/* Names @node's key among @notes, if it may be a rule that applies. */
void water_tree_bottles_note_key (WaterAssumptions *notes, const WaterNode *node);
