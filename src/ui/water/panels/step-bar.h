/* The foot of Follow and Play: how far the game has come, and in Follow the buttons that step
 * through it and that open the list of moves. */
#pragma once

#include <adwaita.h>

/* The setting that says whether that list is open. */
#define WATER_STEP_BAR_LIST_KEY "water-move-list"

#define WATER_TYPE_STEP_BAR (water_step_bar_get_type ())
G_DECLARE_FINAL_TYPE (WaterStepBar, water_step_bar, WATER, STEP_BAR, GtkBox)

void water_step_bar_toggle_play (WaterStepBar *self);
void water_step_bar_toggle_list (WaterStepBar *self);
