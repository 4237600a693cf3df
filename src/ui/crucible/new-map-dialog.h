/* The New Map dialog: a size and a seed. */
#pragma once

#include "ui/shell/page/page.h"

#define CRUCIBLE_TYPE_NEW_MAP_DIALOG (crucible_new_map_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    CrucibleNewMapDialog, crucible_new_map_dialog, CRUCIBLE, NEW_MAP_DIALOG, AdwBin)

/* The new map replaces @page's document. */
void crucible_new_map_dialog_present (SolventPage *page);
