/* The input and output so far, scrolled to its end. */
#pragma once

#include "core/arcade/player.h"

#include <adwaita.h>

#define SOLVENT_TYPE_ARCADE_LOG (solvent_arcade_log_get_type ())
G_DECLARE_FINAL_TYPE (SolventArcadeLog, solvent_arcade_log, SOLVENT, ARCADE_LOG, AdwBin)

void solvent_arcade_log_show (SolventArcadeLog *self, const ArcadePlayer *player);
