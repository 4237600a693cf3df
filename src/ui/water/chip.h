/* A round sample of a colour, as large as the widget is made. */
#pragma once

#include "ui/water/model.h"

#define SOLVENT_TYPE_WATER_CHIP (solvent_water_chip_get_type ())
G_DECLARE_FINAL_TYPE (SolventWaterChip, solvent_water_chip, SOLVENT, WATER_CHIP, GtkWidget)

GtkWidget *solvent_water_chip_new (int size);
/* The colour is as it is now: call this again when @model changes. */
void solvent_water_chip_show (GtkWidget *chip, SolventWaterModel *model, WaterColour colour);
void solvent_water_chip_show_rgb (GtkWidget *chip, guint32 rgb);
