#include "core/water/correction/correction.h"

#include "core/water/document/box.h"

gboolean
water_correction_lines_up (const WaterDocument *document)
{
  for (guint i = 0; i < document->level.n_bottles; i++)
    if (document->picture.boxes[i].width == 0)
      return FALSE;
  return document->picture.pixels != NULL;
}

const WaterRowMarks *
water_correction_get_marks (const WaterCorrection *self, const WaterDocument *document)
{
  return self->busy && self->reread.way == WATER_REREAD_FROM_ROWS ? &self->reread.marks
                                                                  : &document->picture.marks;
}

WaterBox
water_correction_aim (const WaterCorrection *self, const WaterDocument *document, int x, int y)
{
  const WaterRowMarks *marks = water_correction_get_marks (self, document);
  WaterBox box = water_box_centre_on (
      self->first.width > 0 ? self->first : marks->rows[marks->latest].first, x, y);

  if (self->first.width > 0 && ABS (box.y - self->first.y) < box.height / 4)
    box.y = self->first.y;
  return box;
}

const char *
water_correction_tool_to_string (WaterTool tool)
{
  return (const char *const[]){ "none", "bottle", "rows", "crop", "straighten" }[tool];
}
