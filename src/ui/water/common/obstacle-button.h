/* A button with the name and the picture that a player knows an obstacle by. */
#pragma once

#include "core/water/rules/obstacle.h"

#include <gtk/gtk.h>

/* Adds one button of that @type for each appearance to the empty @grid, and fills in @buttons. */
void
water_obstacle_button_add_all (GtkGrid *grid, GType type, GtkWidget *buttons[WATER_N_APPEARANCES]);
