/* What the code and memory views share. Memory is far too large for a scrolled list, so each has a
 * fixed set of rows, and changes what they show. */
#pragma once

#include <gtk/gtk.h>

typedef void (*ArcadeScrollFunc) (gpointer widget, int rows);

/* Calls @scroll for the wheel, and for Page Up and Page Down, which move by @page rows. */
void arcade_rows_scroll (GtkWidget *widget, int page, ArcadeScrollFunc scroll);

/* A label that never asks for more than @characters. */
GtkLabel *arcade_rows_new_label (int characters, float xalign);
void arcade_rows_set_class (gpointer widget, const char *style_class, gboolean on);
