/* Judges a level that was built from a listing: whether to believe it, and what it costs.
 *
 * Most texts can be cut into bottles somehow, so the dearer the layout, the more like a real level
 * the result has to be:
 *
 *   far-fetched   it is a fresh deal: valid, and three or more colours each fill one bottle
 *   alternative   its bottles are of one size, and few counts are wrong, if any
 *   unmarked      it is valid, or else its words repeat as layers do
 *   brackets      almost anything
 */
#pragma once

#include "core/water/text/parse.h"

/* FALSE where no level of @n_bottles, the @longest with so many layers, would be believed. */
gboolean water_rate_has_chance (int layout_cost, guint n_bottles, guint longest);

/* FALSE where @parse is not to be believed. Otherwise adds the bottles that @header counts but the
 * file does not list, the cost of the level's oddities, and the notes on them. @repeats says that
 * the listing has far fewer different words than words. */
gboolean water_rate (WaterParse *parse, const WaterHeader *header, gboolean repeats);
