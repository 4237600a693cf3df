/* Play, rewind, the timeline, the speed and the rest of the bar under the cabinet. */
#pragma once

#include <adwaita.h>

#define ARCADE_TYPE_CONTROLS (arcade_controls_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeControls, arcade_controls, ARCADE, CONTROLS, AdwBin)
