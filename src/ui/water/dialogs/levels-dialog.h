/* The list of the numbered levels, with the best result in each. Choosing one deals it. */
#pragma once

#include <gtk/gtk.h>

void water_levels_dialog_present (GtkWidget *page);
