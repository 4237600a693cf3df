/* A figure laid out on pages, for PDF and for the printer. */
#pragma once

#include "draw/figure.h"

typedef struct
{
  double width; /* of the whole sheet, in points */
  double height;
  const char *title; /* for the foot of each page, or NULL */
} DrawPaper;

#define DRAW_PAPER_A4 ((DrawPaper){ 595.276, 841.89 })

int draw_paper_count_pages (const DrawPaper *self, const DrawFigure *figure);
/* @page counts from 0. */
void draw_paper_page (cairo_t *cr, const DrawPaper *self, const DrawFigure *figure, int page);
