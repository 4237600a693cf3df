/* Back, play and forward buttons beside a slider, over the positions 0 to a last one.
 * It emits "moved" when the position changes, other than through solvent_stepper_reset().
 * Play stops at the end, and when the stepper is hidden. */
#pragma once

#include <adwaita.h>

#define SOLVENT_TYPE_STEPPER (solvent_stepper_get_type ())
G_DECLARE_FINAL_TYPE (SolventStepper, solvent_stepper, SOLVENT, STEPPER, AdwBin)

/* Stops playing, and emits nothing. */
void solvent_stepper_reset (SolventStepper *self, guint position, guint last);
void solvent_stepper_set_rate (SolventStepper *self, double steps_per_second);

guint solvent_stepper_get_position (SolventStepper *self);
/* These stop playing, and keep within the range. */
void solvent_stepper_go_to (SolventStepper *self, gint64 position);
void solvent_stepper_step (SolventStepper *self, int steps);
/* From the start, where it is at the end. */
void solvent_stepper_toggle_play (SolventStepper *self);
