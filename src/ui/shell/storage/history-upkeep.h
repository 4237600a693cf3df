/* Looks after History as a whole: tidies it at the start, keeps it within its bounds, and asks
 * before it removes anything that the user might miss. */
#pragma once

#include "ui/shell/page/page.h"

/* For when every page has its work back. Both take any widget in the window, and its @pages. */
void solvent_history_upkeep_start (GtkWidget *parent, GPtrArray *pages);
/* For when @entry has been written. */
void solvent_history_upkeep_trim (GtkWidget *parent, GPtrArray *pages, const char *entry);
