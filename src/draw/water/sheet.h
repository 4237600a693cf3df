/* A solution as one picture: the position, and under it a card for each move. */
#pragma once

#include "core/water/document/document.h"
#include "core/water/solver/solve.h"
#include "draw/export.h"

/* @solution starts from the document's present position, and its steps are numbered on from
 * @n_before. With NULL, only that position is drawn. The picture borrows both, and is laid out to
 * suit @format. */
DrawFigure *draw_water_sheet (const WaterDocument *document,
                              const WaterSolution *solution,
                              guint n_before,
                              gboolean symbols,
                              DrawFormat format);

typedef struct
{
  const WaterDocument *document;
  WaterLevel position;
  gboolean symbols;
  guint step; /* from 1; with 0, there is no move, and the whole position is drawn */
  WaterMove move;
} DrawWaterSheetCard;

/* One part of the sheet by itself, for a phone. It borrows the document. */
DrawFigure *draw_water_sheet_card (const DrawWaterSheetCard *card);
