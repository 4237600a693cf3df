/* A round button that renames, changes or removes the colour in hand. */
#pragma once

#include <adwaita.h>

#define WATER_TYPE_COLOUR_BUTTON (water_colour_button_get_type ())
G_DECLARE_FINAL_TYPE (WaterColourButton, water_colour_button, WATER, COLOUR_BUTTON, AdwBin)
