/* The New Map dialog: a size and a seed. */
#pragma once

#include "ui/shell/page/page.h"

#define CRUCIBLE_TYPE_NEW_MAP (crucible_new_map_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleNewMap, crucible_new_map, CRUCIBLE, NEW_MAP, AdwBin)

/* The new map replaces @page's document. */
void crucible_new_map_present (SolventPage *page);
