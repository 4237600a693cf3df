/* The figure of a map that Export, Print and --image use. */
#pragma once

#include "draw/crucible/scene.h"
#include "draw/figure.h"

/* The whole scene under @title, with its legend. It borrows both. */
DrawFigure *draw_crucible_export (const DrawCrucibleScene *scene, const char *title);
