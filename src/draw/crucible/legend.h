/* Draws the key to a scene's colours, routes and markers. */
#pragma once

#include "draw/crucible/scene.h"

#define DRAW_CRUCIBLE_LEGEND_HEIGHT 24
/* The colour scale and the other keys. Where @width is short, the scale shrinks, and then what
 * matters least is left out. */
void draw_crucible_legend (cairo_t *cr,
                           const DrawTheme *theme,
                           const DrawCrucibleScene *scene,
                           double width);
