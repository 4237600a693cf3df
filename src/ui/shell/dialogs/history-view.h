/* The History dialog: to reopen an entry, remove it, or clear them all. */
#pragma once

#include "ui/shell/input/opener.h"

#define SOLVENT_TYPE_HISTORY_VIEW (solvent_history_view_get_type ())
G_DECLARE_FINAL_TYPE (SolventHistoryView, solvent_history_view, SOLVENT, HISTORY_VIEW, AdwBin)

void solvent_history_view_present (SolventPageStack *page_stack, SolventOpener *opener);
