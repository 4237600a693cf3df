#include "core/water/page/state-correction.h"

#include "core/water/page/state-private.h"

#include <math.h>

#define LEAST_SIDE 6 /* of a box, in pixels; anything smaller is a slip of the hand */

/* Any change to the document drops the reading that is due. */
static SolventChanges
set_correction (WaterState *self, const WaterCorrection *correction)
{
  water_state_private_put_down (self);
  self->editor.selected = 0;
  self->correction = *correction;
  self->display.wants_picture = TRUE;
  return water_state_private_settle (self, SOLVENT_CHANGED_VIEW);
}

SolventChanges
water_state_correction_set_tool (WaterState *self, WaterTool tool)
{
  const WaterScene *scene = water_state_get_scene (self);

  if (tool == scene->correction->tool || scene->document->picture.pixels == NULL ||
      !water_scene_shows_start (scene) ||
      (tool == WATER_TOOL_NONE && scene->document->picture.unread))
    return SOLVENT_UNCHANGED;
  return set_correction (self, &(WaterCorrection){ tool });
}

SolventChanges
water_state_correction_back_out (WaterState *self)
{
  WaterCorrection correction = *water_state_get_scene (self)->correction;

  if (correction.first.width == 0)
    return water_state_correction_set_tool (self, WATER_TOOL_NONE);
  correction.first = (WaterBox){ 0 };
  return set_correction (self, &correction);
}

static SolventChanges
request (WaterState *self, WaterReread reread)
{
  WaterCorrection correction = { water_state_get_scene (self)->correction->tool, .busy = TRUE,
                                 .reread = reread };

  if (correction.tool == WATER_TOOL_NONE)
    return SOLVENT_UNCHANGED;
  return set_correction (self, &correction) | WATER_CHANGED_READING;
}

SolventChanges
water_state_correction_turn (WaterState *self, double degrees)
{
  const WaterCorrection *correction = water_state_get_scene (self)->correction;

  /* A second press, before the first has shown, turns it further. */
  if (correction->busy && correction->reread.way == WATER_REREAD_TURNED)
    degrees += correction->reread.degrees;
  if (!isfinite (degrees))
    return SOLVENT_UNCHANGED;
  return request (self, (WaterReread){ WATER_REREAD_TURNED, .degrees = degrees });
}

static SolventChanges
mark (WaterState *self, WaterBox box)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterCorrection correction = *scene->correction;
  WaterRowMarks marks = *water_correction_get_marks (&correction, scene->document);

  if (correction.first.width > 0 && water_row_marks_add_row (&marks, correction.first, box))
    return request (self, (WaterReread){ WATER_REREAD_FROM_ROWS, .marks = marks });
  correction.first = box;
  correction.failed = FALSE;
  return set_correction (self, &correction);
}

SolventChanges
water_state_correction_drag (WaterState *self, int x0, int y0, int x1, int y1)
{
  const WaterScene *scene = water_state_get_scene (self);
  const SolventPixels *picture = scene->document->picture.pixels;
  WaterTool tool = scene->correction->tool;
  WaterBox box;

  if (tool == WATER_TOOL_NONE)
    return SOLVENT_UNCHANGED;
  x0 = CLAMP (x0, 0, picture->width), x1 = CLAMP (x1, 0, picture->width);
  y0 = CLAMP (y0, 0, picture->height), y1 = CLAMP (y1, 0, picture->height);
  box = (WaterBox){ MIN (x0, x1), MIN (y0, y1), ABS (x1 - x0), ABS (y1 - y0) };

  /* Either way along the bottle: the picture turns by the lesser angle. */
  if (tool == WATER_TOOL_STRAIGHTEN && MAX (box.width, box.height) >= LEAST_SIDE)
    return request (self, (WaterReread){ WATER_REREAD_TURNED,
                                         remainder (atan2 (x1 - x0, y1 - y0) * 180 / G_PI, 180) });
  if (tool == WATER_TOOL_ROWS && x0 == x1 && y0 == y1)
    box = water_correction_aim (scene->correction, scene->document, x0, y0);
  if (MIN (box.width, box.height) < LEAST_SIDE)
    return SOLVENT_UNCHANGED;
  if (tool == WATER_TOOL_ROWS)
    return mark (self, box);
  return request (self, (WaterReread){ tool == WATER_TOOL_CROP ? WATER_REREAD_CROPPED
                                                               : WATER_REREAD_FROM_BOTTLE,
                                       .box = box });
}

SolventChanges
water_state_correction_set_count (WaterState *self, guint count)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterRowMarks marks = *water_correction_get_marks (scene->correction, scene->document);
  WaterRowMarksRow *row = &marks.rows[marks.latest];

  if (marks.n_rows == 0 || count < 1 || count > WATER_MAX_BOTTLES || count == row->count ||
      row->first.x == row->last.x)
    return SOLVENT_UNCHANGED;
  row->count = count;
  return request (self, (WaterReread){ WATER_REREAD_FROM_ROWS, .marks = marks });
}

SolventChanges
water_state_correction_set_capacity (WaterState *self, guint capacity)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterRowMarks marks = *water_correction_get_marks (scene->correction, scene->document);

  if (marks.n_rows == 0 || capacity < 1 || capacity > WATER_MAX_LAYERS ||
      capacity == marks.capacity)
    return SOLVENT_UNCHANGED;
  marks.capacity = capacity;
  return request (self, (WaterReread){ WATER_REREAD_FROM_ROWS, .marks = marks });
}

SolventChanges
water_state_correction_take_reading (WaterState *self, WaterDocument *document)
{
  g_autoptr (WaterDocument) reading = document;
  const WaterScene *scene = water_state_get_scene (self);
  WaterCorrection correction = *scene->correction;
  WaterRereadWay way = correction.reread.way;
  SolventChanges changes = SOLVENT_UNCHANGED;

  if (!correction.busy)
    return SOLVENT_UNCHANGED;
  correction.busy = FALSE;
  if (reading == NULL)
    return set_correction (self, &correction);

  /* Each way that fails leads on to one that asks a little more of the user. */
  correction.failed = reading->picture.unread;
  if (way == WATER_REREAD_FROM_BOTTLE && correction.failed)
    correction.tool = WATER_TOOL_ROWS;
  else
    {
      if (way != WATER_REREAD_FROM_ROWS)
        correction.tool = correction.failed ? WATER_TOOL_BOTTLE : WATER_TOOL_NONE;
      reading->pegs |= reading->picture.sampled && scene->document->pegs;
      changes = water_state_commit (self, g_steal_pointer (&reading));
    }
  return changes | set_correction (self, &correction);
}

SolventChanges
water_state_correction_type_in (WaterState *self)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterDocument *blank;
  SolventChanges changes;

  if (scene->correction->tool == WATER_TOOL_NONE)
    return SOLVENT_UNCHANGED;
  blank = water_reread_new_unread (scene->document->picture.pixels);
  blank->picture.unread = FALSE;
  changes = water_state_commit (self, blank);
  changes |= set_correction (self, &(WaterCorrection){ WATER_TOOL_NONE });
  return changes | water_state_set_cursor (self, (WaterSlot){ 0 });
}
