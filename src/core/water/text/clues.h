/* Finds what a text shows of a level's top end and of its rule. What it does not show is left on
 * the document as an open question. */
#pragma once

#include "core/water/text/parse.h"

/* @document was made from the WaterParse at @index of @levels, which are all that the text has. */
void water_clues_apply (WaterDocument *document, GPtrArray *levels, guint index);
