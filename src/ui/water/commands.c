#include "ui/water/commands.h"

#include "core/water/page/state-assumptions.h"
#include "core/water/page/state-correction.h"
#include "core/water/page/state-edit.h"
#include "core/water/page/state-obstacle.h"

SolventChanges
water_commands_edit (gpointer state, GVariant *parameter)
{
  return water_state_set_mode (state, WATER_MODE_EDIT);
}

SolventChanges
water_commands_follow (gpointer state, GVariant *parameter)
{
  return water_state_set_mode (state, WATER_MODE_FOLLOW);
}

SolventChanges
water_commands_play (gpointer state, GVariant *parameter)
{
  return water_state_set_mode (state, WATER_MODE_PLAY);
}

SolventChanges
water_commands_toggle_picture (gpointer state, GVariant *parameter)
{
  return water_state_toggle_picture (state);
}

SolventChanges
water_commands_fit_rows (gpointer state, GVariant *parameter)
{
  gsize count;
  const guint8 *lengths = g_variant_get_fixed_array (parameter, &count, 1);
  WaterRows rows = { MIN (count, WATER_MAX_BOTTLES) };

  for (guint i = 0; i < rows.count; i++)
    rows.lengths[i] = lengths[i];
  return water_state_fit_rows (state, &rows);
}

SolventChanges
water_commands_point (gpointer state, GVariant *parameter)
{
  WaterSlot slot;

  g_variant_get (parameter, "(uu)", &slot.bottle, &slot.layer);
  return water_state_set_cursor (state, slot);
}

SolventChanges
water_commands_move_cursor (gpointer state, GVariant *parameter)
{
  static const char *const ways[] = { "left", "right", "up", "down", "first", "last" };

  for (guint way = 0; way < G_N_ELEMENTS (ways); way++)
    if (g_str_equal (ways[way], g_variant_get_string (parameter, NULL)))
      return water_state_edit_move_cursor (state, way);
  return SOLVENT_UNCHANGED;
}

SolventChanges
water_commands_press (gpointer state, GVariant *parameter)
{
  return water_state_edit_press (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_commands_next_bottle (gpointer state, GVariant *parameter)
{
  const WaterScene *scene = water_state_get_scene (state);

  return water_state_set_cursor (
      state, (WaterSlot){ (scene->cursor.bottle + 1) % scene->shown.n_bottles, 0 });
}

SolventChanges
water_commands_paint (gpointer state, GVariant *parameter)
{
  WaterSlot slot;
  WaterColour colour;

  g_variant_get (parameter, "(uuy)", &slot.bottle, &slot.layer, &colour);
  return water_state_paint (state, slot, colour, FALSE);
}

SolventChanges
water_commands_stroke (gpointer state, GVariant *parameter)
{
  WaterSlot slot;

  g_variant_get (parameter, "(uu)", &slot.bottle, &slot.layer);
  return water_state_edit_stroke_to (state, slot);
}

SolventChanges
water_commands_erase (gpointer state, GVariant *parameter)
{
  return water_state_edit_erase (state, g_variant_get_boolean (parameter));
}

SolventChanges
water_commands_resize_bottle (gpointer state, GVariant *parameter)
{
  const WaterScene *scene = water_state_get_scene (state);

  return water_state_edit_set_capacity (state, scene->shown.bottles[scene->cursor.bottle].capacity +
                                                   g_variant_get_int32 (parameter));
}

SolventChanges
water_commands_set_bottles (gpointer state, GVariant *parameter)
{
  return water_state_edit_set_n_bottles (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_commands_set_layers (gpointer state, GVariant *parameter)
{
  return water_state_edit_set_capacities (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_commands_set_bottle_layers (gpointer state, GVariant *parameter)
{
  return water_state_edit_set_capacity (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_commands_set_rows (gpointer state, GVariant *parameter)
{
  return water_state_edit_set_n_rows (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_commands_set_rule (gpointer state, GVariant *parameter)
{
  return water_state_edit_set_rule (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_commands_toggle_row_break (gpointer state, GVariant *parameter)
{
  return water_state_edit_toggle_row_break (state);
}

SolventChanges
water_commands_overrule_note (gpointer state, GVariant *parameter)
{
  return water_state_assumptions_overrule (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_commands_dismiss_note (gpointer state, GVariant *parameter)
{
  return water_state_assumptions_dismiss (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_commands_flip (gpointer state, GVariant *parameter)
{
  return water_state_edit_flip (state);
}

SolventChanges
water_commands_clear (gpointer state, GVariant *parameter)
{
  return water_state_edit_clear (state);
}

SolventChanges
water_commands_confirm (gpointer state, GVariant *parameter)
{
  return water_state_correction_confirm (state);
}

SolventChanges
water_commands_add_bottles (gpointer state, GVariant *parameter)
{
  return water_state_edit_add_bottles (state);
}

SolventChanges
water_commands_choose_colour (gpointer state, GVariant *parameter)
{
  return water_state_edit_choose_colour (state, g_variant_get_byte (parameter));
}

SolventChanges
water_commands_add_colour (gpointer state, GVariant *parameter)
{
  const char *name;
  guint32 rgb;

  g_variant_get (parameter, "(&su)", &name, &rgb);
  return water_state_edit_add_colour (state, name, rgb);
}

SolventChanges
water_commands_recolour (gpointer state, GVariant *parameter)
{
  return water_state_edit_recolour (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_commands_remove_colour (gpointer state, GVariant *parameter)
{
  return water_state_edit_remove_colour (state);
}

SolventChanges
water_commands_step (gpointer state, GVariant *parameter)
{
  return water_state_set_step (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_commands_step_by (gpointer state, GVariant *parameter)
{
  int step = (int) water_state_get_scene (state)->step + g_variant_get_int32 (parameter);

  return water_state_set_step (state, MAX (step, 0));
}

SolventChanges
water_commands_carried (gpointer state, GVariant *parameter)
{
  return water_state_answer_carried (state);
}

SolventChanges
water_commands_solve_again (gpointer state, GVariant *parameter)
{
  return water_state_search_again (state);
}

SolventChanges
water_commands_pick (gpointer state, GVariant *parameter)
{
  return water_state_pick (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_commands_pick_here (gpointer state, GVariant *parameter)
{
  return water_state_pick (state, water_state_get_scene (state)->cursor.bottle);
}

SolventChanges
water_commands_put_down (gpointer state, GVariant *parameter)
{
  return water_state_put_down (state);
}

SolventChanges
water_commands_hint (gpointer state, GVariant *parameter)
{
  return water_state_hint (state);
}

SolventChanges
water_commands_restart (gpointer state, GVariant *parameter)
{
  return water_state_restart (state);
}

SolventChanges
water_commands_go_back (gpointer state, GVariant *parameter)
{
  return water_state_rewind (state, water_state_get_scene (state)->advice->winnable.index);
}

SolventChanges
water_commands_add_small_bottle (gpointer state, GVariant *parameter)
{
  return water_state_edit_add_small_bottle (state);
}

SolventChanges
water_commands_toggle_whole_pours (gpointer state, GVariant *parameter)
{
  return water_state_edit_toggle_whole_pours (state);
}

SolventChanges
water_commands_toggle_pegs (gpointer state, GVariant *parameter)
{
  return water_state_edit_toggle_pegs (state);
}

SolventChanges
water_commands_answer_empty (gpointer state, GVariant *parameter)
{
  return water_state_answer_empty (state);
}

SolventChanges
water_commands_select (gpointer state, GVariant *parameter)
{
  return water_state_edit_toggle_selected (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_commands_select_here (gpointer state, GVariant *parameter)
{
  return water_state_edit_toggle_selected (state, water_state_get_scene (state)->cursor.bottle);
}

SolventChanges
water_commands_extend_selection (gpointer state, GVariant *parameter)
{
  return water_state_edit_extend_selection (
      state, g_variant_get_boolean (parameter) ? WATER_STATE_EDIT_RIGHT : WATER_STATE_EDIT_LEFT);
}

SolventChanges
water_commands_add_obstacle (gpointer state, GVariant *parameter)
{
  WaterAppearance appearance;

  if (!water_obstacle_appearance_from_string (g_variant_get_string (parameter, NULL), &appearance))
    return SOLVENT_UNCHANGED;
  return water_state_obstacle_add (state, appearance);
}

SolventChanges
water_commands_change_obstacle (gpointer state, GVariant *parameter)
{
  return water_state_set_placing (state, (int) g_variant_get_uint32 (parameter), FALSE);
}

SolventChanges
water_commands_remove_obstacle (gpointer state, GVariant *parameter)
{
  return water_state_obstacle_remove (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_commands_count_obstacle (gpointer state, GVariant *parameter)
{
  return water_state_obstacle_set_number (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_commands_aim_obstacle (gpointer state, GVariant *parameter)
{
  WaterSlot slot;

  g_variant_get (parameter, "(uu)", &slot.bottle, &slot.layer);
  return water_state_obstacle_point (state, slot);
}
