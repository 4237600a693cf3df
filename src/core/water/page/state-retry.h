/* The commands by which Solvent learns the habits of the user's game (retry.h), with the same
 * promises as state.h. */
#pragma once

#include "core/water/page/state.h"

/* As they were remembered. */
SolventChanges water_state_retry_set_habits (WaterState *self, WaterHabits habits);
/* The undos that are left in this try. */
SolventChanges water_state_retry_set_undos (WaterState *self, guint n_left);

/* The answers to the scene's check: the game shows the same, or it has dealt again. */
gboolean water_state_retry_is_checking (const WaterState *self);
SolventChanges water_state_retry_confirm (WaterState *self);
SolventChanges water_state_retry_deny (WaterState *self);
/* For a @picture that is no view of the level. It changes the habits where that shows a new deal.
 */
SolventChanges water_state_retry_weigh_picture (WaterState *self, const WaterDocument *picture);
