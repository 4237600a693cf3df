/* Draws the map's cells, the bottom layer of a scene. */
#pragma once

#include "draw/crucible/scene.h"
#include "draw/crucible/viewport.h"

void draw_crucible_cells (cairo_t *cr,
                          const DrawTheme *theme,
                          const DrawCrucibleScene *scene,
                          const DrawCrucibleViewport *viewport);
/* The number that @cell shows, in the current source. */
void draw_crucible_cells_number (cairo_t *cr,
                                 const DrawCrucibleScene *scene,
                                 const DrawCrucibleViewport *viewport,
                                 CruciblePoint cell);
