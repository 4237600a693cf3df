/* For widgets that lay their children out by hand. */
#pragma once

#include <gtk/gtk.h>

int solvent_layout_minimum_width (GtkWidget *child);
int solvent_layout_minimum_height (GtkWidget *child, int width);
void solvent_layout_place (GtkWidget *child, int x, int y, int width, int height);
/* For dispose. */
void solvent_layout_unparent_children (GtkWidget *parent);
