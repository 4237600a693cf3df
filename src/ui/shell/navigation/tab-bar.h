/* The sidebar's stand-in at the foot of a narrow window. Choosing a tab activates "win.page" with
 * its index.
 *
 * It is not an AdwViewSwitcherBar, whose buttons now and then drop a weak reference twice when GTK
 * 4.8 destroys them. */
#pragma once

#include <gtk/gtk.h>

#define SOLVENT_TYPE_TAB_BAR (solvent_tab_bar_get_type ())
G_DECLARE_FINAL_TYPE (SolventTabBar, solvent_tab_bar, SOLVENT, TAB_BAR, GtkBox)

void solvent_tab_bar_append (SolventTabBar *self, const char *title, const char *icon_name);
/* Marks the page that is shown. */
void solvent_tab_bar_select (SolventTabBar *self, guint index);
