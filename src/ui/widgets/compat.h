/* What only a later GTK has a call for, or gets right. Every version check in Solvent is in
 * compat.c or dialog.c. */
#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say @text. Before GTK 4.14 this uses the accessible description of the widget
 * with the focus, so describe a widget by the "described-by" relation instead. */
void solvent_compat_announce (GtkWidget *widget, const char *text);
/* Call this as @window is first shown, so that a screen reader knows where its focus is. */
void solvent_compat_introduce_window (GtkWindow *window);

/* The desktop's accent colour, as it is used for text and lines. FALSE where it offers no choice.
 */
gboolean solvent_compat_get_accent (GdkRGBA *colour);

/* Scrolls a GtkListView, without taking the focus. */
void solvent_compat_scroll_to (GtkListView *list, guint position);
/* Call this before all the rows of @list are replaced. It goes back to the top, and cannot be
 * scrolled until the new rows are laid out: GTK warns of a scroll to where there is no row yet. */
void solvent_compat_reset_scroll (GtkListView *list);

/* For a @widget on a page that is, or holds, a text field. It hands the keyboard to the board
 * first: GTK 4.8 never tells an insensitive field that it has lost the focus, and then warns of
 * that. */
void solvent_compat_set_sensitive (GtkWidget *widget, gboolean sensitive);
