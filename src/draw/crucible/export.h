#pragma once

#include "draw/crucible/scene.h"
#include "draw/figure.h"

/* The whole scene under @title, with its legend. It borrows both. */
DrawFigure *draw_crucible_export (const DrawCrucibleScene *scene, const char *title);
