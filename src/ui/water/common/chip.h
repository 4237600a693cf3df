/* A round sample of a colour, as large as the widget is made. */
#pragma once

#include "core/water/page/scene.h"

#include <gtk/gtk.h>

#define WATER_TYPE_CHIP (water_chip_get_type ())
G_DECLARE_FINAL_TYPE (WaterChip, water_chip, WATER, CHIP, GtkWidget)

GtkWidget *water_chip_new (int size);
/* The colour is as it is now: call this again when @scene changes. */
void water_chip_show (GtkWidget *chip, const WaterScene *scene, WaterColour colour);
void water_chip_show_rgb (GtkWidget *chip, guint32 rgb);
