#include "core/water/page/state-retry.h"

#include "core/water/page/state-private.h"

SolventChanges
water_state_retry_set_habits (WaterState *self, WaterHabits habits)
{
  if (memcmp (&habits, &self->advice->habits, sizeof habits) == 0)
    return SOLVENT_UNCHANGED;
  water_advice_set_habits (self->advice, habits);
  return water_state_private_settle (self, WATER_CHANGED_HABITS);
}

SolventChanges
water_state_retry_set_undos (WaterState *self, guint n_left)
{
  WaterHabits habits = self->advice->habits;

  if (n_left > WATER_MAX_UNDOS || n_left == water_retry_count_undos (self->document, habits))
    return SOLVENT_UNCHANGED;
  habits.n_undos = MIN (n_left + self->document->played.n_undone, WATER_MAX_UNDOS);
  return water_state_retry_set_habits (self, habits);
}

static SolventChanges
note_new_deal (WaterState *self)
{
  return water_state_retry_set_habits (self, (WaterHabits){ self->advice->habits.n_undos, TRUE });
}

gboolean
water_state_retry_is_checking (const WaterState *self)
{
  return self->scene.checked >= 0;
}

SolventChanges
water_state_retry_confirm (WaterState *self)
{
  WaterDocument *confirmed;

  if (!water_state_retry_is_checking (self))
    return SOLVENT_UNCHANGED;
  confirmed = water_document_copy (self->document);
  confirmed->played.step = MIN (confirmed->played.step, self->scene.step);
  water_retry_confirm (confirmed);
  return water_state_commit (self, confirmed);
}

SolventChanges
water_state_retry_deny (WaterState *self)
{
  WaterDocument *followed;
  SolventChanges changes;

  if (!water_state_retry_is_checking (self))
    return SOLVENT_UNCHANGED;
  followed = water_scene_dup_followed (&self->scene);
  water_retry_forget (followed);
  changes = water_state_commit (self, followed);
  self->player.has_forgotten = TRUE;
  return changes | note_new_deal (self);
}

SolventChanges
water_state_retry_weigh_picture (WaterState *self, const WaterDocument *picture)
{
  return water_retry_is_new_deal (self->document, picture) ? note_new_deal (self)
                                                           : SOLVENT_UNCHANGED;
}
