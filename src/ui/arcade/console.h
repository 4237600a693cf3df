/* Stands in for the cabinet where a program is not a game: its log, and a line to type input. */
#pragma once

#include <adwaita.h>

#define ARCADE_TYPE_CONSOLE (arcade_console_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeConsole, arcade_console, ARCADE, CONSOLE, AdwBin)

GtkWidget *arcade_console_get_entry (ArcadeConsole *self);
