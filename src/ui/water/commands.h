/* The state's commands in the form that the table of actions takes: each unpacks the parameter of
 * the action that it is named for. */
#pragma once

#include "core/base/changes.h"

SolventChanges water_commands_edit (gpointer state, GVariant *parameter);
SolventChanges water_commands_follow (gpointer state, GVariant *parameter);
SolventChanges water_commands_play (gpointer state, GVariant *parameter);
SolventChanges water_commands_toggle_picture (gpointer state, GVariant *parameter);
SolventChanges water_commands_fit_rows (gpointer state, GVariant *parameter);
SolventChanges water_commands_point (gpointer state, GVariant *parameter);
SolventChanges water_commands_move_cursor (gpointer state, GVariant *parameter);
SolventChanges water_commands_press (gpointer state, GVariant *parameter);
SolventChanges water_commands_next_bottle (gpointer state, GVariant *parameter);
SolventChanges water_commands_paint (gpointer state, GVariant *parameter);
SolventChanges water_commands_stroke (gpointer state, GVariant *parameter);
SolventChanges water_commands_erase (gpointer state, GVariant *parameter);
SolventChanges water_commands_resize_bottle (gpointer state, GVariant *parameter);
SolventChanges water_commands_set_bottles (gpointer state, GVariant *parameter);
SolventChanges water_commands_set_layers (gpointer state, GVariant *parameter);
SolventChanges water_commands_set_bottle_layers (gpointer state, GVariant *parameter);
SolventChanges water_commands_set_rows (gpointer state, GVariant *parameter);
SolventChanges water_commands_set_rule (gpointer state, GVariant *parameter);
SolventChanges water_commands_toggle_row_break (gpointer state, GVariant *parameter);
SolventChanges water_commands_overrule_note (gpointer state, GVariant *parameter);
SolventChanges water_commands_dismiss_note (gpointer state, GVariant *parameter);
SolventChanges water_commands_flip (gpointer state, GVariant *parameter);
SolventChanges water_commands_clear (gpointer state, GVariant *parameter);
SolventChanges water_commands_confirm (gpointer state, GVariant *parameter);
SolventChanges water_commands_add_bottles (gpointer state, GVariant *parameter);
SolventChanges water_commands_choose_colour (gpointer state, GVariant *parameter);
SolventChanges water_commands_add_colour (gpointer state, GVariant *parameter);
SolventChanges water_commands_recolour (gpointer state, GVariant *parameter);
SolventChanges water_commands_remove_colour (gpointer state, GVariant *parameter);
SolventChanges water_commands_step (gpointer state, GVariant *parameter);
SolventChanges water_commands_step_by (gpointer state, GVariant *parameter);
SolventChanges water_commands_carried (gpointer state, GVariant *parameter);
SolventChanges water_commands_solve_again (gpointer state, GVariant *parameter);
SolventChanges water_commands_pick (gpointer state, GVariant *parameter);
SolventChanges water_commands_pick_here (gpointer state, GVariant *parameter);
SolventChanges water_commands_put_down (gpointer state, GVariant *parameter);
SolventChanges water_commands_hint (gpointer state, GVariant *parameter);
SolventChanges water_commands_restart (gpointer state, GVariant *parameter);
SolventChanges water_commands_go_back (gpointer state, GVariant *parameter);
SolventChanges water_commands_add_small_bottle (gpointer state, GVariant *parameter);
SolventChanges water_commands_toggle_whole_pours (gpointer state, GVariant *parameter);
SolventChanges water_commands_toggle_pegs (gpointer state, GVariant *parameter);
SolventChanges water_commands_answer_empty (gpointer state, GVariant *parameter);
SolventChanges water_commands_select (gpointer state, GVariant *parameter);
SolventChanges water_commands_select_here (gpointer state, GVariant *parameter);
SolventChanges water_commands_extend_selection (gpointer state, GVariant *parameter);
SolventChanges water_commands_add_obstacle (gpointer state, GVariant *parameter);
SolventChanges water_commands_change_obstacle (gpointer state, GVariant *parameter);
SolventChanges water_commands_remove_obstacle (gpointer state, GVariant *parameter);
SolventChanges water_commands_count_obstacle (gpointer state, GVariant *parameter);
SolventChanges water_commands_aim_obstacle (gpointer state, GVariant *parameter);
