/* The commands for following a solution and for playing, with the same promises as state.h. */
#pragma once

#include "core/water/page/state.h"

/* Follow. Steps count through the whole game, and one past its end means the end. To step back over
 * the moves played forgets neither them nor what they uncovered. */
SolventChanges water_state_play_set_step (WaterState *self, guint step);
SolventChanges water_state_play_step_by (WaterState *self, int steps);

/* Answers the scene's question. WATER_EMPTY and WATER_HIDDEN mean what water_scene_can_answer()
 * says. */
SolventChanges water_state_play_answer (WaterState *self, WaterColour colour);
/* Answers that the last pour carried the hidden layer along. */
SolventChanges water_state_play_answer_carried (WaterState *self);
/* Answers that the bottle which has opened holds nothing. */
SolventChanges water_state_play_answer_empty (WaterState *self);

/* Play and Follow: picks @bottle up, puts it down, or pours the one held into it. A hint's target
 * takes its pour at once. In Follow, a pour other than the next step goes on from there. */
SolventChanges water_state_play_pick (WaterState *self, guint bottle);
SolventChanges water_state_play_hint (WaterState *self);
/* As water_retry_begin(). */
SolventChanges water_state_play_restart (WaterState *self);
/* Takes back the moves that the advice says, and counts the undos that this spends. */
SolventChanges water_state_play_go_back (WaterState *self);
