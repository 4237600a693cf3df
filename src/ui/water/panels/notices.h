/* Strips above the bottles: what was assumed in reading the level, and the other levels of its
 * file. */
#pragma once

#include <adwaita.h>

#define WATER_TYPE_NOTICES (water_notices_get_type ())
G_DECLARE_FINAL_TYPE (WaterNotices, water_notices, WATER, NOTICES, GtkBox)

/* The action that opens another level of the file. Its @parameter counts from 0. */
void water_notices_choose_level (GtkWidget *widget, GVariant *parameter);
