/* Reads a level from text, as people and other tools write it.
 *
 * A text can be cut into bottles and layers in only a few ways, its layouts. The reader tries them,
 * gives each result a cost, and keeps the cheapest in which every colour fills whole bottles.
 *
 *   tokens                       the text, cut once, without its comments
 *   tree, -shape, -levels        brackets and indentation, and which lists in them are levels
 *     tree-idioms, -statements   what programs write instead of a list
 *     tree-bottles               a bottle as a list, a string or an object
 *   sections, margins            or plain lines, and which of them list one level
 *     split-bottles              layouts: where each bottle begins and ends
 *   split-layers                 layouts: a bottle's text as cells, words or letters
 *   arrange-rows                 layouts: rows, columns, or one long list
 *   find-gaps, build-level       which words are empty slots; the order and the capacities
 *   rate, parse                  whether to believe the level, its cost, and the ranking
 *   order, clues                 what the text shows of the top end, and of the rule
 */
#pragma once

#include "core/base/budget.h"
#include "core/water/document/document.h"

/* Reads decoded text. Of several levels it returns the first that can be read, which then has the
 * pack. Where a single level is clear but for its counts, this fails, and puts it in @draft to be
 * corrected. @budget and @draft may be NULL. */
WaterDocument *
water_read (const char *text, SolventBudget *budget, WaterDocument **draft, GError **error);
/* The level at @index, from 0, of the pack that @document has. Its counts may be wrong. */
WaterDocument *water_read_from_pack (const WaterDocument *document, guint index, GError **error);
