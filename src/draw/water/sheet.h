/* A solution as one picture: the position, and under it a card for each move. */
#pragma once

#include "draw-export.h"
#include "water/document.h"
#include "water/solver/solver.h"

/* @solution starts from the document's present position. With NULL, only that is drawn. */
GBytes *draw_water_sheet (DrawFormat format,
                          const WaterDocument *document,
                          const WaterSolution *solution,
                          gboolean symbols,
                          GError **error);
