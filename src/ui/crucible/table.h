/* The route, a step a row. The selected row is the step on which the crucible stands. */
#pragma once

#include "ui/crucible/model.h"

#include <gtk/gtk.h>

#define CRUCIBLE_TYPE_TABLE (crucible_table_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleTable, crucible_table, CRUCIBLE, TABLE, GtkBox)

/* Call it once, before the table is shown. */
void crucible_table_watch (CrucibleTable *self, CrucibleModel *model);
