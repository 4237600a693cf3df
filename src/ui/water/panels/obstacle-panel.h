/* The editor's obstacles: one button for each kind, and a list of those that the level has. */
#pragma once

#include <adwaita.h>

#define WATER_TYPE_OBSTACLE_PANEL (water_obstacle_panel_get_type ())
G_DECLARE_FINAL_TYPE (WaterObstaclePanel, water_obstacle_panel, WATER, OBSTACLE_PANEL, AdwBin)
