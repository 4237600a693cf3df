/* Stands in for the cabinet where a program is not a game: its log, and a line to type input. */
#pragma once

#include "ui/arcade/model.h"

#include <adwaita.h>

#define ARCADE_TYPE_CONSOLE (arcade_console_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeConsole, arcade_console, ARCADE, CONSOLE, AdwBin)

void arcade_console_watch (ArcadeConsole *self, ArcadeModel *model);
GtkWidget *arcade_console_get_entry (ArcadeConsole *self);
