/* One group of a tree, taken as a list of bottles. A bottle may be a list, a string or an object,
 * and a layer a word, an object, a colour and an amount, or red, green and blue. */
#pragma once

#include "core/water/text/meaning.h"
#include "core/water/text/tree.h"

/* The best reading of the @members, which are WaterNodes, or NULL. @capacities may be NULL, or a
 * group with a number for each. */
WaterReading *water_nested_bottles_read (GPtrArray *members,
                                         const WaterNode *capacities,
                                         const WaterHints *hints,
                                         WaterTrust trust);

/* Names @node's key among @notes, if it may be a rule that applies. */
void water_nested_bottles_note_key (WaterAssumptions *notes, const WaterNode *node);
