/* For a position that is lost: the last one that could be won, and the moves to take back. */
#pragma once

#include <adwaita.h>

#define WATER_TYPE_RESCUE_VIEW (water_rescue_view_get_type ())
G_DECLARE_FINAL_TYPE (WaterRescueView, water_rescue_view, WATER, RESCUE_VIEW, GtkBox)
