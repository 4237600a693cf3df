/* Stands in for the cabinet where a program is not a game: its log, and a line to type input. */
#pragma once

#include "core/arcade/player.h"

#include <adwaita.h>

#define SOLVENT_TYPE_ARCADE_CONSOLE (solvent_arcade_console_get_type ())
G_DECLARE_FINAL_TYPE (SolventArcadeConsole, solvent_arcade_console, SOLVENT, ARCADE_CONSOLE, AdwBin)

void solvent_arcade_console_show (SolventArcadeConsole *self, const ArcadePlayer *player);
GtkWidget *solvent_arcade_console_get_entry (SolventArcadeConsole *self);
