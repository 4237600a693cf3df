/* As commands.h, for the actions that mend a picture's reading and arrange bottles. */
#pragma once

#include "core/base/changes.h"

SolventChanges water_correction_commands_start (gpointer state, GVariant *parameter);
SolventChanges water_correction_commands_set_tool (gpointer state, GVariant *parameter);
SolventChanges water_correction_commands_finish (gpointer state, GVariant *parameter);
SolventChanges water_correction_commands_back_out (gpointer state, GVariant *parameter);
SolventChanges water_correction_commands_turn (gpointer state, GVariant *parameter);
SolventChanges water_correction_commands_drag (gpointer state, GVariant *parameter);
SolventChanges water_correction_commands_set_count (gpointer state, GVariant *parameter);
SolventChanges water_correction_commands_set_capacity (gpointer state, GVariant *parameter);
SolventChanges water_correction_commands_type_in (gpointer state, GVariant *parameter);
SolventChanges water_correction_commands_answer_cover (gpointer state, GVariant *parameter);
SolventChanges water_correction_commands_drop_cover (gpointer state, GVariant *parameter);
SolventChanges water_correction_commands_answer_rule (gpointer state, GVariant *parameter);

SolventChanges water_correction_commands_insert (gpointer state, GVariant *parameter);
SolventChanges water_correction_commands_insert_at (gpointer state, GVariant *parameter);
SolventChanges water_correction_commands_remove (gpointer state, GVariant *parameter);
SolventChanges water_correction_commands_move_by (gpointer state, GVariant *parameter);
SolventChanges water_correction_commands_cover (gpointer state, GVariant *parameter);
SolventChanges water_correction_commands_take_colour (gpointer state, GVariant *parameter);

/* When they are enabled, and what they show. */
gboolean water_correction_commands_can_start (gconstpointer state);
gboolean water_correction_commands_has_tool (gconstpointer state);
gboolean water_correction_commands_can_finish (gconstpointer state);
gboolean water_correction_commands_can_correct (gconstpointer state);
GVariant *water_correction_commands_get_tool (gconstpointer state);
