/* A solution as one picture: the position, and under it a card for each move. */
#pragma once

#include "core/water/document/document.h"
#include "core/water/solver/solve.h"
#include "draw/export.h"

/* @solution starts from the document's present position. With NULL, only that is drawn.
 * The picture borrows both, and is laid out to suit @format. */
DrawFigure *draw_water_sheet (const WaterDocument *document,
                              const WaterSolution *solution,
                              gboolean symbols,
                              DrawFormat format);
