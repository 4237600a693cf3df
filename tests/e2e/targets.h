#pragma once

#include <gtk/gtk.h>
#include <json-glib/json-glib.h>

/* Adds an array of what a pointer can use in @window, or only in its popover if one is open. Each
 * is [type, x, y, width, height], in pixels from the corner of the window's surface. */
void targets_describe (JsonBuilder *builder, GtkWindow *window);

/* The innermost popover that holds the pointer, or NULL. The window owns it. */
GtkWidget *targets_find_popover (GtkWidget *widget);
