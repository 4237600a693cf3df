/* Draws the routes of a scene, over its cells. */
#pragma once

#include "draw/crucible/scene.h"
#include "draw/crucible/viewport.h"

void draw_crucible_routes (cairo_t *cr,
                           const DrawCrucibleScene *scene,
                           const DrawCrucibleViewport *viewport);
