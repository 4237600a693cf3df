/* The buttons that suit the moment: each shows only while its action is enabled. */
#pragma once

#include "ui/water/common/model.h"

#define WATER_TYPE_BUTTON_BAR (water_button_bar_get_type ())
G_DECLARE_FINAL_TYPE (WaterButtonBar, water_button_bar, WATER, BUTTON_BAR, GtkBox)

/* It goes under the board or, with the @answers to a question, under the colours. */
void water_button_bar_watch (WaterButtonBar *self, WaterModel *model, gboolean answers);
