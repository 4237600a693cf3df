/* A drawing with its size: what is exported, printed, and shown small in History. */
#pragma once

#include "draw/theme.h"

typedef void (*DrawFunc) (cairo_t *cr, const DrawTheme *theme, gconstpointer data);

typedef struct
{
  int width;
  int height;
  DrawFunc draw;
  cairo_rectangle_t subject; /* the part for a thumbnail; with no width, all of it */
  /* Where it ends in rows of one height, it may go on to another page between any two. */
  int rows_from;
  int row_height; /* 0 where it must stay whole */
  gconstpointer data;
} DrawFigure;

/* Copies @size bytes of @data, and borrows whatever they point to. Free it with g_free(). */
DrawFigure *draw_figure_new (DrawFigure fields, gconstpointer data, gsize size);
/* Draws only @part, with its corner at the origin. */
void draw_figure_part (cairo_t *cr,
                       const DrawTheme *theme,
                       const DrawFigure *self,
                       cairo_rectangle_t part);
/* The subject, as large as fits in @width by @height. It borrows @self. */
DrawFigure *draw_figure_new_thumbnail (const DrawFigure *self, int width, int height);
/* For a DrawFunc: whether anything from @top down to @bottom will be seen. */
gboolean draw_figure_shows (cairo_t *cr, double top, double bottom);
