#include "core/water/document/row-marks.h"

#include "core/water/document/box.h"

gboolean
water_row_marks_add_row (WaterRowMarks *self, WaterBox one, WaterBox other)
{
  WaterRowMarksRow row = { one.x <= other.x ? one : other, one.x <= other.x ? other : one };
  guint index = 0;

  if (2 * (row.last.x - row.first.x) < one.width)
    row = (WaterRowMarksRow){ one, one, 1 };
  while (index < self->n_rows && self->rows[index].first.y < row.first.y &&
         !water_box_is_level_with (self->rows[index].first, row.first))
    index++;

  if (index == self->n_rows || !water_box_is_level_with (self->rows[index].first, row.first))
    {
      if (self->n_rows == WATER_ROW_MARKS_MAX_ROWS)
        return FALSE;
      memmove (self->rows + index + 1, self->rows + index, (self->n_rows++ - index) * sizeof row);
    }
  self->rows[index] = row;
  self->latest = index;
  return TRUE;
}
