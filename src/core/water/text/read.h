/* Levels as people and other tools write them.
 *
 * A level is groups of words, and a text can be grouped in only a few ways. The reader tries them
 * and lets the puzzle choose, since only a right reading makes every colour fill whole bottles.
 * Each step below offers its alternatives to the next, and keeps the reading with the least doubt:
 *
 *   comments       what is no part of the level
 *   tree, nesting  brackets and indentation, and which lists in them are levels
 *     nested-bottles   a bottle as a list, a string or an object
 *   sections       plain lines, and which of them belong to one level
 *     passage          the title, header and trailer around a level
 *     body             where each bottle begins and ends
 *   cuts           a bottle's text as cells, words or letters
 *   arrangement    rows, columns, or one long list
 *   meaning        which words are empty slots; and, in filling, the order and the capacities
 */
#pragma once

#include "core/water/document/document.h"

/* Reads decoded text. Of several levels it returns the first that can be read, which then has the
 * pack. Fails where a single level's counts are wrong. */
WaterDocument *water_read (const char *text, GError **error);
/* The level of a text whose shape is sure but whose counts are wrong, to be mended; else NULL. */
WaterDocument *water_read_miscounted (const char *text);
/* The level at @index, from 0, of the pack that @document has. Its counts may be wrong. */
WaterDocument *water_read_from_pack (const WaterDocument *document, guint index, GError **error);
