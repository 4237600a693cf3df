/* Check My Moves: a dialog that judges a list of moves, and steps through it. */
#pragma once

#include "ui/water/common/model.h"

#define WATER_TYPE_CHECK_DIALOG (water_check_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WaterCheckDialog, water_check_dialog, WATER, CHECK_DIALOG, AdwBin)

/* The action, which opens it with no moves yet. */
void water_check_dialog_present (SolventPage *page);
/* Opens it on @text, which is a list of moves for the page's level. */
void water_check_dialog_offer (SolventPage *page, const char *text);
