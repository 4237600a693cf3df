#include "core/water/page/state-correction.h"

#include "core/water/page/cure.h"
#include "core/water/page/state-bottle.h"
#include "core/water/page/state-edit.h"
#include "core/water/page/state-private.h"

#define LEAST_SIDE 6 /* of a box, in pixels; anything smaller is a slip of the hand */

/* Any change to the document drops the reading that is due. */
static SolventChanges
set_correction (WaterState *self, const WaterCorrection *correction)
{
  water_state_private_put_down (self);
  self->editor.selected = 0;
  self->editor.painting = FALSE;
  self->correction = *correction;
  self->display.wants_picture = TRUE;
  return water_state_private_settle (self, SOLVENT_CHANGED_VIEW);
}

SolventChanges
water_state_correction_set_tool (WaterState *self, WaterTool tool)
{
  const WaterDocument *document = self->document;

  if (tool == self->correction.tool || document->picture.pixels == NULL ||
      document->mode != WATER_MODE_EDIT || document->picture.unread ||
      (tool == WATER_TOOL_ADD && !water_correction_lines_up (document)))
    return SOLVENT_UNCHANGED;
  return set_correction (self, &(WaterCorrection){ tool });
}

static SolventChanges
request (WaterState *self, WaterReread reread)
{
  if (self->correction.tool != WATER_TOOL_BOX)
    return SOLVENT_UNCHANGED;
  return set_correction (self, &(WaterCorrection){ WATER_TOOL_BOX, TRUE, reread }) |
         WATER_CHANGED_READING;
}

SolventChanges
water_state_correction_turn (WaterState *self, int degrees)
{
  /* A second press, before the first has shown, turns it further. */
  int due = self->correction.busy ? self->correction.reread.degrees : 0;

  return request (self, (WaterReread){ (degrees % 360 + due) % 360 });
}

SolventChanges
water_state_correction_drag (WaterState *self, int x0, int y0, int x1, int y1)
{
  const SolventPixels *picture = water_scene_get_picture (&self->scene);
  WaterBox box;

  if (picture == NULL)
    return SOLVENT_UNCHANGED;
  x0 = CLAMP (x0, 0, picture->width), x1 = CLAMP (x1, 0, picture->width);
  y0 = CLAMP (y0, 0, picture->height), y1 = CLAMP (y1, 0, picture->height);
  box = (WaterBox){ MIN (x0, x1), MIN (y0, y1), ABS (x1 - x0), ABS (y1 - y0) };
  if (MIN (box.width, box.height) < LEAST_SIDE)
    return SOLVENT_UNCHANGED;
  return request (self, (WaterReread){ .box = box });
}

SolventChanges
water_state_correction_take_reading (WaterState *self, WaterDocument *document)
{
  g_autoptr (WaterDocument) reading = document;
  gboolean turned = self->correction.reread.box.width == 0, stays;
  SolventChanges changes;

  if (!self->correction.busy)
    return SOLVENT_UNCHANGED;
  if (reading == NULL || (reading->picture.unread && !turned))
    return set_correction (self, &(WaterCorrection){ WATER_TOOL_BOX, .failed = reading != NULL });

  /* A picture that is still not upright has to be turned further. */
  stays = turned && (reading->picture.unread || reading->picture.misread);
  self->display.wants_dots = reading->picture.misread;
  changes = water_state_commit (self, g_steal_pointer (&reading));
  return changes |
         set_correction (self, &(WaterCorrection){ stays ? WATER_TOOL_BOX : WATER_TOOL_NONE });
}

SolventChanges
water_state_correction_add_bottle (WaterState *self, int x, int y)
{
  SolventChanges changes = SOLVENT_UNCHANGED;

  if (self->correction.tool == WATER_TOOL_ADD)
    changes = water_state_correction_set_tool (self, WATER_TOOL_NONE);
  else if (water_cure_find (&self->scene) != WATER_CURE_ADD_BOTTLE || self->editor.placing >= 0)
    return SOLVENT_UNCHANGED;
  return changes | water_state_bottle_insert_at (self, x, y);
}

SolventChanges
water_state_correction_ask_layer (WaterState *self)
{
  SolventChanges changes;

  if (water_cure_find (&self->scene) != WATER_CURE_CORRECT_LAYER)
    return SOLVENT_UNCHANGED;
  changes = water_state_set_cursor (self, water_cure_find_layer (&self->scene));
  return changes | water_state_edit_ask_layer (self);
}

SolventChanges
water_state_correction_type_in (WaterState *self)
{
  WaterDocument *blank;
  SolventChanges changes;

  if (self->document->picture.pixels == NULL || self->document->mode != WATER_MODE_EDIT)
    return SOLVENT_UNCHANGED;
  blank = water_reread_new_unread (solvent_pixels_get_whole (self->document->picture.pixels));
  blank->picture.unread = FALSE;
  changes = water_state_commit (self, blank);
  changes |= set_correction (self, &(WaterCorrection){ WATER_TOOL_NONE });
  return changes | water_state_set_cursor (self, (WaterSlot){ 0 });
}

SolventChanges
water_state_correction_toggle_dots (WaterState *self)
{
  self->display.wants_dots = !self->display.wants_dots;
  return SOLVENT_CHANGED_VIEW;
}
