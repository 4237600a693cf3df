/* What to do now, above the board. A screen reader is told of each change. */
#pragma once

#include <adwaita.h>

#define WATER_TYPE_HEADLINE_VIEW (water_headline_view_get_type ())
G_DECLARE_FINAL_TYPE (WaterHeadlineView, water_headline_view, WATER, HEADLINE_VIEW, GtkBox)
