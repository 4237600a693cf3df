/* The colours and the stroke that the parts of a scene share. */
#pragma once

#include "draw/colour.h"

#define DRAW_CRUCIBLE_OUTLINE_COLOUR 0x10081f
#define DRAW_CRUCIBLE_ROUTE_COLOUR 0xffffff
#define DRAW_CRUCIBLE_RIVAL_COLOUR 0x3ddcff

/* Both scales grow steadily lighter, so they read the same with any colour vision. */
DrawColour draw_crucible_ink_for_loss (int loss);
DrawColour draw_crucible_ink_for_cost (double fraction);

/* Strokes the path in @colour with a dark edge, so that it shows on any cell. */
void draw_crucible_ink_stroke (cairo_t *cr, DrawColour colour, double width);
