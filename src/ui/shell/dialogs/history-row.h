/* One entry in the History dialog. Its button activates "history.remove" with the entry's name. */
#pragma once

#include "core/document/history-list.h"

#include <gtk/gtk.h>

#define SOLVENT_TYPE_HISTORY_ROW (solvent_history_row_get_type ())
G_DECLARE_FINAL_TYPE (SolventHistoryRow, solvent_history_row, SOLVENT, HISTORY_ROW, GtkListBoxRow)

/* @puzzle is the title of its page. That and @thumbnail may be NULL. */
GtkWidget *solvent_history_row_new (const SolventHistoryCard *card,
                                    const char *puzzle,
                                    GdkTexture *thumbnail,
                                    gboolean is_open);
