/* One bottle of the board: a widget of its own, so that it takes the focus and can be read out. */
#pragma once

#include "ui/water/model.h"

#define SOLVENT_TYPE_WATER_BOTTLE (solvent_water_bottle_get_type ())
G_DECLARE_FINAL_TYPE (SolventWaterBottle, solvent_water_bottle, SOLVENT, WATER_BOTTLE, GtkWidget)

GtkWidget *solvent_water_bottle_new (SolventWaterModel *model, guint index);
/* Shows the model as it now is. While @away, an animation draws the glass instead. */
void solvent_water_bottle_update (SolventWaterBottle *self, gboolean away);
/* As draw_water_cell_find_layer(), for @y in the widget's own pixels. */
int solvent_water_bottle_find_layer (SolventWaterBottle *self, double y);
