/* For a level that hides layers: the chance of winning, what is still unknown, and the undos. */
#pragma once

#include <gtk/gtk.h>

#define WATER_TYPE_HIDDEN_PANEL (water_hidden_panel_get_type ())
G_DECLARE_FINAL_TYPE (WaterHiddenPanel, water_hidden_panel, WATER, HIDDEN_PANEL, GtkBox)
