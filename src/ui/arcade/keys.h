#pragma once

#include "core/arcade/player.h"

#include <gtk/gtk.h>

/* Plays the cabinet with the keys that reach @widget. These are no ordinary shortcuts, since it
 * matters when they are let go. *@player may be NULL for a while, and must outlive @widget. */
void solvent_arcade_keys_attach (GtkWidget *widget, ArcadePlayer *const *player);
