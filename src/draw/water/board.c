#include "draw/water/board.h"

#include "draw/water/layout.h"

void
draw_water_board (cairo_t *cr,
                  const DrawWaterStyle *style,
                  const WaterLevel *position,
                  const WaterRows *rows,
                  double width,
                  double height)
{
  DrawWaterLayout layout;

  draw_water_layout (&layout, style, position, rows, width, height);
  for (guint i = 0; i < position->n_bottles; i++)
    {
      DrawWaterCell cell = { position->bottles[i],
                             i + 1,
                             { position, water_rows_find_starts (&layout.rows) } };

      cairo_save (cr);
      cairo_scale (cr, layout.unit, layout.unit);
      cairo_translate (cr, layout.cells[i].x, layout.cells[i].y);
      draw_water_cell (cr, style, &cell);
      cairo_restore (cr);
    }
}
