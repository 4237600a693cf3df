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
/* For a page that shows the position in another way. */
void solvent_stepper_hide_slider (SolventStepper *self);

guint solvent_stepper_get_position (SolventStepper *self);
/* At the last position, playing starts again from 0. */
void solvent_stepper_toggle_play (SolventStepper *self);

/* Makes any @button show Pause while @playing, and Play otherwise. */
void solvent_stepper_update_play_button (GtkWidget *button, gboolean playing);
