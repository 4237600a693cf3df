/* The debugger's pane. */
#pragma once

#include "core/arcade/player.h"

#include <adwaita.h>

#define SOLVENT_TYPE_ARCADE_INSPECTOR (solvent_arcade_inspector_get_type ())
G_DECLARE_FINAL_TYPE (
    SolventArcadeInspector, solvent_arcade_inspector, SOLVENT, ARCADE_INSPECTOR, AdwBin)

/* @player must outlive the widget. */
void solvent_arcade_inspector_show (SolventArcadeInspector *self, const ArcadePlayer *player);
