#pragma once

#include <gtk/gtk.h>

/* Works the joystick and rewind with the keys that reach @widget. These are no ordinary shortcuts,
 * since it matters when they are let go. @state must last for as long as @widget gets keys. */
void arcade_keys_attach (GtkWidget *widget);
