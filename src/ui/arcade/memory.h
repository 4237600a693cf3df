/* A window on memory, with the latest writes marked. It emits "chosen" with a word's address. */
#pragma once

#include "core/arcade/player.h"

#include <adwaita.h>

#define SOLVENT_TYPE_ARCADE_MEMORY (solvent_arcade_memory_get_type ())
G_DECLARE_FINAL_TYPE (SolventArcadeMemory, solvent_arcade_memory, SOLVENT, ARCADE_MEMORY, AdwBin)

/* @player must outlive the widget. */
void solvent_arcade_memory_show (SolventArcadeMemory *self, const ArcadePlayer *player);
/* Outlines @address and stays there; -1 goes back to following the writes. */
void solvent_arcade_memory_choose (SolventArcadeMemory *self, gssize address);
