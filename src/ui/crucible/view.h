/* The map on screen. It zooms and pans, and turns what the pointer does into actions on cells. */
#pragma once

#include "core/crucible/rules/map.h"

#include <gtk/gtk.h>

#define CRUCIBLE_TYPE_VIEW (crucible_view_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleView, crucible_view, CRUCIBLE, VIEW, GtkDrawingArea)

/* Zooms about the cursor if that is in sight, and otherwise about the middle. */
void crucible_view_zoom (CrucibleView *self, double factor);
void crucible_view_fit (CrucibleView *self);
void crucible_view_pan (CrucibleView *self, CrucibleDirection direction);
void crucible_view_reveal_cursor (CrucibleView *self);
