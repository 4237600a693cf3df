/* The cabinet, which the pointer can play. */
#pragma once

#include "core/arcade/player.h"

#include <adwaita.h>

#define SOLVENT_TYPE_ARCADE_CABINET (solvent_arcade_cabinet_get_type ())
G_DECLARE_FINAL_TYPE (
    SolventArcadeCabinet, solvent_arcade_cabinet, SOLVENT, ARCADE_CABINET, GtkWidget)

/* Call it whenever the game moves. @player must outlive the widget. */
void solvent_arcade_cabinet_show (SolventArcadeCabinet *self, const ArcadePlayer *player);
