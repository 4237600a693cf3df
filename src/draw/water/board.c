#include "draw/water/board.h"

#include "core/water/rules/rules.h"
#include "draw/water/arrow.h"

void
draw_water_board (cairo_t *cr,
                  const DrawWaterStyle *style,
                  const WaterLevel *position,
                  const WaterRows *rows,
                  double width,
                  double height)
{
  draw_water_board_with_move (cr, style, position, rows, NULL, width, height);
}

void
draw_water_board_with_move (cairo_t *cr,
                            const DrawWaterStyle *style,
                            const WaterLevel *position,
                            const WaterRows *rows,
                            const WaterMove *move,
                            double width,
                            double height)
{
  gboolean points =
      move != NULL && move->from != move->to && MAX (move->from, move->to) < position->n_bottles;
  DrawWaterLayout layout;

  draw_water_layout (&layout, style, position, rows, width, height);
  for (guint i = 0; i < position->n_bottles; i++)
    {
      DrawWaterCell cell = { position->bottles[i],
                             i + 1,
                             { position, water_rows_find_starts (&layout.rows) } };

      if (points && (i == move->from || i == move->to))
        cell.role = i == move->from ? DRAW_WATER_ROLE_SOURCE : DRAW_WATER_ROLE_TARGET;
      cairo_save (cr);
      cairo_scale (cr, layout.unit, layout.unit);
      cairo_translate (cr, layout.cells[i].x, layout.cells[i].y);
      draw_water_cell (cr, style, &cell);
      cairo_restore (cr);
    }
  if (!points)
    return;

  cairo_save (cr);
  cairo_scale (cr, layout.unit, layout.unit);
  draw_water_arrow (cr, &style->theme, draw_water_arrow_find (&layout, *move),
                    water_rules_measure_pour (position, *move));
  cairo_restore (cr);
}
