/* The route, a step a row. The selected row is the step on which the crucible stands. */
#pragma once

#include <gtk/gtk.h>

#define CRUCIBLE_TYPE_TABLE (crucible_table_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleTable, crucible_table, CRUCIBLE, TABLE, GtkBox)
