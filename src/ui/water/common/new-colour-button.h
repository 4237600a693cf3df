/* A round button that offers the named colours which the level does not have yet, and adds one. */
#pragma once

#include <adwaita.h>

#define WATER_TYPE_NEW_COLOUR_BUTTON (water_new_colour_button_get_type ())
G_DECLARE_FINAL_TYPE (
    WaterNewColourButton, water_new_colour_button, WATER, NEW_COLOUR_BUTTON, AdwBin)
