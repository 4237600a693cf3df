/* Putting a bottle into a document's start, taking one out, and moving one. Its marks, its box and
 * its obstacles go with it, and every other bottle stays in its row. The moves played are lost. */
#pragma once

#include "core/water/document/document.h"

/* An empty bottle before or @after @beside, in the same row and of the same size. It has a box
 * where the picture has room for it there. Returns its number. The level must not be full. */
guint water_arrange_insert (WaterDocument *document, guint beside, gboolean after);
/* The same, for the bottle that the picture shows at that point: in the row at that height, or in
 * a new one. Every bottle must have a box. */
guint water_arrange_insert_at (WaterDocument *document, int x, int y);
/* There must be another. */
void water_arrange_remove (WaterDocument *document, guint bottle);
/* Makes it number @to, in the row of the bottle that has that number now. */
void water_arrange_move (WaterDocument *document, guint bottle, guint to);
