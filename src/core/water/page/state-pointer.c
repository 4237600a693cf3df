#include "core/water/page/state-pointer.h"

#include "core/water/page/state-bottle.h"
#include "core/water/page/state-edit.h"
#include "core/water/page/state-obstacle.h"
#include "core/water/page/state-play.h"
#include "core/water/page/state-private.h"

static gboolean
asks_to_correct (const WaterState *self, WaterPress press)
{
  return water_scene_has_slot (&self->scene, press.slot) &&
         water_scene_shows_start (&self->scene) && self->player.held < 0 &&
         self->editor.placing < 0 &&
         (press.secondary || (self->document->mode == WATER_MODE_EDIT && !self->editor.painting &&
                              !press.modified && self->editor.selected == 0));
}

SolventChanges
water_state_pointer_press (WaterState *self, WaterPress press)
{
  WaterSlot slot = press.slot;
  WaterUntil wanted = water_scene_get_wanted (&self->scene);
  gboolean on_layer = water_scene_has_slot (&self->scene, slot);

  self->editor.gesture = WATER_GESTURE_NONE;
  if (slot.bottle >= self->scene.shown.n_bottles)
    return SOLVENT_UNCHANGED;
  if (asks_to_correct (self, press))
    {
      self->editor.gesture = WATER_GESTURE_CORRECT;
      return water_state_set_cursor (self, slot);
    }
  if (self->document->mode != WATER_MODE_EDIT)
    return water_state_play_pick (self, slot.bottle);
  if (wanted == WATER_UNTIL_BOTTLES || (wanted == WATER_UNTIL_KEY && on_layer))
    return water_state_obstacle_point (self, (WaterSlot){ slot.bottle, on_layer ? slot.layer : 0 });
  if (press.modified ||
      (self->editor.selected != 0 && (self->editor.selected & WATER_BIT (slot.bottle)) == 0))
    return water_state_edit_toggle_selected (self, slot.bottle);
  if (!on_layer || !self->editor.painting || self->editor.selected != 0)
    {
      self->editor.gesture = WATER_GESTURE_CARRY;
      return water_state_set_cursor (self, (WaterSlot){ slot.bottle, 0 });
    }
  self->editor.gesture = WATER_GESTURE_PAINT;
  return water_state_edit_paint (self, slot, self->editor.brush, FALSE);
}

SolventChanges
water_state_pointer_drag (WaterState *self, WaterSlot slot)
{
  return self->editor.gesture == WATER_GESTURE_PAINT && self->document->mode == WATER_MODE_EDIT
             ? water_state_edit_stroke_to (self, slot)
             : SOLVENT_UNCHANGED;
}

SolventChanges
water_state_pointer_release (WaterState *self, WaterSlot slot)
{
  WaterGesture gesture = self->editor.gesture;
  gboolean in_place = slot.bottle == self->editor.cursor.bottle;

  self->editor.gesture = WATER_GESTURE_NONE;
  if (gesture == WATER_GESTURE_CORRECT)
    return in_place ? water_state_edit_ask_layer (self) : SOLVENT_UNCHANGED;
  if (gesture == WATER_GESTURE_CARRY)
    return in_place ? water_state_edit_ask_bottle (self)
                    : water_state_bottle_move (self, slot.bottle);
  if (self->player.held >= 0 && (int) slot.bottle != self->player.held)
    return water_state_play_pick (self, slot.bottle);
  return SOLVENT_UNCHANGED;
}
