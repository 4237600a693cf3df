/* The buttons that suit the moment: each shows only while its action is enabled. */
#pragma once

#include <adwaita.h>

#define WATER_TYPE_BUTTON_BAR (water_button_bar_get_type ())
G_DECLARE_FINAL_TYPE (WaterButtonBar, water_button_bar, WATER, BUTTON_BAR, AdwBin)

/* With the buttons that go under the board, or the @answers to a question about a bottle. */
void water_button_bar_fill (WaterButtonBar *self, gboolean answers);
