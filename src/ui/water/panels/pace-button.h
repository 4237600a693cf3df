/* The button that chooses how fast a solution plays by itself. */
#pragma once

#include "ui/widgets/stepper.h"

/* Gives @button its menu, and keeps its label and the rate of @stepper in line with the setting. */
void water_pace_button_set_up (GtkMenuButton *button, SolventStepper *stepper);
