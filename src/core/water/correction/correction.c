#include "core/water/correction/correction.h"

#include "core/base/error.h"
#include "core/water/document/box.h"

#include <glib/gi18n.h>

WaterIssue
water_correction_find_issue (const WaterDocument *document)
{
  if (document->picture.unread)
    return WATER_ISSUE_UNREAD;
  if (document->picture.misread)
    return WATER_ISSUE_READING;
  if (document->picture.unknown_covers != 0)
    return WATER_ISSUE_COVER;
  return document->picture.unknown_rule ? WATER_ISSUE_RULE : WATER_ISSUE_NONE;
}

gboolean
water_correction_check (const WaterDocument *document, GError **error)
{
  switch (water_correction_find_issue (document))
    {
    case WATER_ISSUE_UNREAD:
    case WATER_ISSUE_READING:
      return solvent_error_set (
          error, SOLVENT_ERROR_BAD_INPUT,
          _ ("The picture was probably misread, so there is no verdict. Check it in "
             "the app, or correct what “solvent-cli level” prints and take out “misread”"));
    case WATER_ISSUE_COVER:
      return solvent_error_set (
          error, SOLVENT_ERROR_BAD_INPUT,
          _ ("The picture does not show what opens bottle %u. Say so in the app, or "
             "in what “solvent-cli level” prints, and take out “unknown_covers”"),
          water_correction_find_cover (document) + 1);
    default:
      return TRUE;
    }
}

guint
water_correction_find_cover (const WaterDocument *document)
{
  return __builtin_ctzll (document->picture.unknown_covers);
}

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
