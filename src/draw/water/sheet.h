/* A solution as one picture: the position, and under it a card for each move. */
#pragma once

#include "core/water/document.h"
#include "core/water/solver/solve.h"
#include "draw/export.h"

/* @solution starts from the document's present position. With NULL, only that is drawn. */
DrawPicture *draw_water_sheet_new (const WaterDocument *document,
                                   const WaterSolution *solution,
                                   gboolean symbols,
                                   DrawFormat format);
/* The same, as a file's contents. */
GBytes *draw_water_sheet (DrawFormat format,
                          const WaterDocument *document,
                          const WaterSolution *solution,
                          gboolean symbols,
                          GError **error);
