/* The History dialog: to reopen an entry, remove it, or clear them all. */
#pragma once

#include "ui/shell/input/opener.h"

#define SOLVENT_TYPE_HISTORY_DIALOG (solvent_history_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SolventHistoryDialog, solvent_history_dialog, SOLVENT, HISTORY_DIALOG, AdwBin)

void solvent_history_dialog_present (SolventPageStack *page_stack, SolventOpener *opener);
