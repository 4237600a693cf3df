/* One entry in the History dialog. It activates "history.remove" with the entry's UUID, and
 * "history.rename" with that and the new name. */
#pragma once

#include "core/document/history-list.h"

#include <gtk/gtk.h>

#define SOLVENT_TYPE_HISTORY_ROW (solvent_history_row_get_type ())
G_DECLARE_FINAL_TYPE (SolventHistoryRow, solvent_history_row, SOLVENT, HISTORY_ROW, GtkListBoxRow)

/* @puzzle is the title of its page, or NULL. The thumbnail follows, once it has been read. */
GtkWidget *
solvent_history_row_new (const SolventHistoryCard *card, const char *puzzle, gboolean is_open);
void solvent_history_row_set_name (SolventHistoryRow *self, const char *name);
/* Whether each word of @search is somewhere in the row's text, in any case. */
gboolean solvent_history_row_matches (SolventHistoryRow *self, const char *search);
