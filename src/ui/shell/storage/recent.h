/* File > Open Recent. The list is a setting, because a sandbox cannot see the desktop's own. */
#pragma once

#include <gio/gio.h>

void solvent_recent_add (GFile *file);
void solvent_recent_remove (GFile *file);
/* Keeps @menu filled with "win.open-uri" items. */
void solvent_recent_bind_menu (GMenu *menu);
