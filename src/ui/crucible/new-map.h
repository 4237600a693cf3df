/* The New Map dialog: a size and a seed. */
#pragma once

#include "ui/crucible/model.h"

#include <adwaita.h>

#define CRUCIBLE_TYPE_NEW_MAP (crucible_new_map_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleNewMap, crucible_new_map, CRUCIBLE, NEW_MAP, AdwBin)

/* The map that it makes replaces @model's. */
void crucible_new_map_present (GtkWidget *parent, CrucibleModel *model);
