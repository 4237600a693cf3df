#include "draw/water/layout.h"

#include "core/water/document/edit.h"

#include <math.h>

#define MAX_UNIT 96
#define SKY 0.3 /* above each row, for the arrow and for a bottle that pours */

/* Lays @rows out from the origin, bottoms in line, and sets the size that they take. */
static void
arrange (DrawWaterLayout *layout,
         const DrawWaterStyle *style,
         const WaterLevel *level,
         WaterRows rows)
{
  guint longest = 1, first = 0;

  for (guint row = 0; row < rows.count; row++)
    longest = MAX (longest, rows.lengths[row]);
  layout->rows = rows;
  layout->width = longest * DRAW_WATER_CELL_WIDTH;
  layout->height = SKY; /* twice over the first */

  for (guint row = 0; row < rows.count; first += rows.lengths[row++])
    {
      guint tallest = 1;

      for (guint i = 0; i < rows.lengths[row]; i++)
        tallest = MAX (tallest, level->bottles[first + i].capacity);
      layout->height += SKY + draw_water_cell_height (style, tallest);
      for (guint i = 0; i < rows.lengths[row]; i++)
        layout->cells[first + i] = (DrawWaterPoint){
          (i + (longest - rows.lengths[row]) / 2.0) * DRAW_WATER_CELL_WIDTH,
          layout->height - draw_water_cell_height (style, level->bottles[first + i].capacity),
        };
    }
}

void
draw_water_layout (DrawWaterLayout *layout,
                   const DrawWaterStyle *style,
                   const WaterLevel *level,
                   const WaterRows *rows,
                   double width,
                   double height)
{
  guint usual = level->n_bottles <= 5 ? 1 : MAX (2, (level->n_bottles + 7) / 8);
  WaterRows best = *rows;
  double best_score = -1;

  /* Prefer the number of rows that a game would use, unless another gives much larger bottles. */
  for (guint count = 1; rows->count == 0 && count <= MIN (level->n_bottles, 8); count++)
    {
      double score;

      arrange (layout, style, level, water_edit_even_rows (level->n_bottles, count));
      score = MIN (MIN (width / layout->width, height / layout->height), MAX_UNIT) *
              (count == usual ? 1.3 : 1);
      if (score > best_score)
        best = layout->rows, best_score = score;
    }

  arrange (layout, style, level, best);
  layout->unit = MIN (MIN (width / layout->width, height / layout->height), MAX_UNIT);
  /* A cell is a whole number of pixels wide, so that every bottle comes out alike. */
  layout->unit = MAX (floor (layout->unit * DRAW_WATER_CELL_WIDTH), 1) / DRAW_WATER_CELL_WIDTH;
  for (guint i = 0; i < level->n_bottles; i++)
    {
      layout->cells[i].x += (width / layout->unit - layout->width) / 2;
      layout->cells[i].y += (height / layout->unit - layout->height) / 2;
      layout->numbers[i] = draw_water_layout_mouth (layout, i);
      layout->numbers[i].y +=
          draw_water_bottle_height (style, level->bottles[i].capacity) + DRAW_WATER_CELL_NUMBER;
    }
  layout->n_bottles = level->n_bottles;
  layout->width = width / layout->unit;
  layout->height = height / layout->unit;
}

DrawWaterPoint
draw_water_layout_mouth (const DrawWaterLayout *layout, guint bottle)
{
  return (DrawWaterPoint){ layout->cells[bottle].x + DRAW_WATER_CELL_WIDTH / 2,
                           layout->cells[bottle].y + DRAW_WATER_CELL_ABOVE };
}
