/* Walks the widgets of a window for what a designer would object to, and counts its controls. */
#pragma once

#include <gtk/gtk.h>
#include <json-glib/json-glib.h>

/* Adds an object with three arrays of strings, "texts", "controls" and "flaws", and the numbers
 * "least_width" and "dpi". A flaw is a label that breaks inside a word or is cut short, or a label
 * or control that lies partly out of sight where no scrolling reaches it. */
void audit_describe (JsonBuilder *builder, GtkWindow *window);
