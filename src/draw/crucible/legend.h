#pragma once

#include "draw/crucible/scene.h"

#define DRAW_CRUCIBLE_LEGEND_HEIGHT 24
/* The colour scale, then as many of the other keys as fit in @width. */
void draw_crucible_legend (cairo_t *cr,
                           const DrawTheme *theme,
                           const DrawCrucibleScene *scene,
                           double width);
