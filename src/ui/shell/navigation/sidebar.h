/* The list of pages. Choosing a row activates "win.page" with its index. */
#pragma once

#include <adwaita.h>

#define SOLVENT_TYPE_SIDEBAR (solvent_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (SolventSidebar, solvent_sidebar, SOLVENT, SIDEBAR, AdwBin)

void solvent_sidebar_append (SolventSidebar *self, const char *title, const char *icon_name);
/* Marks the page that is shown. */
void solvent_sidebar_select (SolventSidebar *self, guint index);
