/* Works the joystick and rewind from the keys that reach a widget on the page. They cannot be
 * shortcuts, since their release matters too. */
#pragma once

#include <gtk/gtk.h>

void arcade_keys_attach (GtkWidget *widget);
