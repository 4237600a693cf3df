/* Play, rewind, the timeline, the speed and the rest of the bar under the cabinet. */
#pragma once

#include "core/arcade/player.h"

#include <adwaita.h>

#define SOLVENT_TYPE_ARCADE_CONTROLS (solvent_arcade_controls_get_type ())
G_DECLARE_FINAL_TYPE (
    SolventArcadeControls, solvent_arcade_controls, SOLVENT, ARCADE_CONTROLS, AdwBin)

void solvent_arcade_controls_show (SolventArcadeControls *self, const ArcadePlayer *player);
