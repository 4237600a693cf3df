/* What only a later GTK has a call for. Every version check in Solvent is in compat.c or dialog.c.
 */
#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say @text, where GTK can. Keep a status label as well, for where it cannot.
 */
void solvent_compat_announce (GtkWidget *widget, const char *text);

/* Scrolls a GtkListView, without taking the focus. */
void solvent_compat_scroll_to (GtkListView *list, guint position);
