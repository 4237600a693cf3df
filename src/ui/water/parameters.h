/* The actions whose parameter must be taken apart, or looked up by name, before a command gets it.
 */
#pragma once

#include "core/base/changes.h"

#include <glib-object.h>

SolventChanges
water_parameters_call_with_slot (GCallback command, gpointer state, GVariant *parameter);
SolventChanges water_parameters_press (gpointer state, GVariant *parameter);
SolventChanges water_parameters_fit_rows (gpointer state, GVariant *parameter);
SolventChanges water_parameters_paint (gpointer state, GVariant *parameter);
SolventChanges water_parameters_add_colour (gpointer state, GVariant *parameter);
SolventChanges water_parameters_add_obstacle (gpointer state, GVariant *parameter);
SolventChanges water_parameters_set_tool (gpointer state, GVariant *parameter);
GVariant *water_parameters_get_tool (gconstpointer state);
SolventChanges water_parameters_turn (gpointer state, GVariant *parameter);
SolventChanges water_parameters_drag_tool (gpointer state, GVariant *parameter);
SolventChanges water_parameters_answer_cover (gpointer state, GVariant *parameter);
SolventChanges water_parameters_answer_rule (gpointer state, GVariant *parameter);
SolventChanges water_parameters_insert_bottle_at (gpointer state, GVariant *parameter);
