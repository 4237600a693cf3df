/* Disassembly that follows the instruction pointer. Activating a line sets or clears a breakpoint.
 */
#pragma once

#include "core/arcade/player.h"

#include <adwaita.h>

#define SOLVENT_TYPE_ARCADE_CODE (solvent_arcade_code_get_type ())
G_DECLARE_FINAL_TYPE (SolventArcadeCode, solvent_arcade_code, SOLVENT, ARCADE_CODE, AdwBin)

/* @player must outlive the widget. */
void solvent_arcade_code_show (SolventArcadeCode *self, const ArcadePlayer *player);
/* Shows @address until the machine next moves. */
void solvent_arcade_code_go_to (SolventArcadeCode *self, gsize address);
