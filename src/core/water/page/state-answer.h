/* The commands that answer an open question, built on those of state.h and with the same promises.
 * Each goes on to the moves where its question was the last. */
#pragma once

#include "core/water/page/state.h"
#include "core/water/rules/obstacle.h"

/* The reading is right, and so are its layers in doubt. */
SolventChanges water_state_answer_confirm (WaterState *self);
SolventChanges water_state_answer_cover (WaterState *self, WaterAppearance appearance);
/* Nothing covers it. What was hidden only by that goes. */
SolventChanges water_state_answer_no_cover (WaterState *self);
/* What looked like a covered bottle is none. */
SolventChanges water_state_answer_no_bottle (WaterState *self);
SolventChanges water_state_answer_rule (WaterState *self, WaterRule rule);
/* The choice was drawn as liquid or as balls, so this settles the rule too. */
SolventChanges water_state_answer_order (WaterState *self, gboolean top_first);
