/* Draws a whole scene: the cells, the routes and the markers. */
#pragma once

#include "draw/crucible/scene.h"
#include "draw/crucible/viewport.h"

/* Takes time in proportion to what shows, whatever the size of the map. */
void draw_crucible_map (cairo_t *cr,
                        const DrawTheme *theme,
                        const DrawCrucibleScene *scene,
                        const DrawCrucibleViewport *viewport);
/* Outlines @cell, faintly unless @strong. */
void draw_crucible_map_cursor (cairo_t *cr,
                               const DrawCrucibleViewport *viewport,
                               CruciblePoint cell,
                               gboolean strong);
