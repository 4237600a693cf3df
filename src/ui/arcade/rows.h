/* What the code and memory views share. Memory is far too large for a scrolled list, so each has a
 * fixed set of rows, and changes what they show. */
#pragma once

#include <gtk/gtk.h>

typedef void (*SolventArcadeScrollFunc) (gpointer widget, int rows);

/* Calls @scroll for the wheel, and for Page Up and Page Down, which move by @page rows. */
void solvent_arcade_rows_scroll (GtkWidget *widget, int page, SolventArcadeScrollFunc scroll);

/* A label that never asks for more than @characters. */
GtkLabel *solvent_arcade_rows_new_label (int characters, float xalign);
void solvent_arcade_rows_set_class (gpointer widget, const char *style_class, gboolean on);
