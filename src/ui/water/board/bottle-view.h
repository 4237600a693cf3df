/* One bottle of the board: a widget of its own, so that it takes the focus and can be read out. */
#pragma once

#include "ui/water/board/motion.h"

#include <gtk/gtk.h>

#define WATER_TYPE_BOTTLE_VIEW (water_bottle_view_get_type ())
G_DECLARE_FINAL_TYPE (WaterBottleView, water_bottle_view, WATER, BOTTLE_VIEW, GtkWidget)

GtkWidget *water_bottle_view_new (guint index);
/* Shows the state as it now is, at rest. */
void water_bottle_view_update (WaterBottleView *self);
/* While it pours or is poured into, the board draws its glass instead. */
void water_bottle_view_set_motion (WaterBottleView *self, const WaterMotion *motion);
/* As draw_water_cell_find_layer(), for @y in the widget's own pixels. */
int water_bottle_view_find_layer (WaterBottleView *self, double y);
