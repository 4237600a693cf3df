#include "ui/water/correction-commands.h"

#include "core/water/page/state-bottle.h"
#include "core/water/page/state-correction.h"

SolventChanges
water_correction_commands_start (gpointer state, GVariant *parameter)
{
  return water_state_correction_set_tool (state, WATER_TOOL_BOTTLE);
}

SolventChanges
water_correction_commands_set_tool (gpointer state, GVariant *parameter)
{
  for (WaterTool tool = WATER_TOOL_NONE; tool <= WATER_TOOL_STRAIGHTEN; tool++)
    if (g_str_equal (water_correction_tool_to_string (tool),
                     g_variant_get_string (parameter, NULL)))
      return water_state_correction_set_tool (state, tool);
  return SOLVENT_UNCHANGED;
}

SolventChanges
water_correction_commands_finish (gpointer state, GVariant *parameter)
{
  return water_state_correction_set_tool (state, WATER_TOOL_NONE);
}

SolventChanges
water_correction_commands_back_out (gpointer state, GVariant *parameter)
{
  return water_state_correction_back_out (state);
}

SolventChanges
water_correction_commands_turn (gpointer state, GVariant *parameter)
{
  return water_state_correction_turn (state, g_variant_get_int32 (parameter));
}

SolventChanges
water_correction_commands_drag (gpointer state, GVariant *parameter)
{
  int x0, y0, x1, y1;

  g_variant_get (parameter, "(iiii)", &x0, &y0, &x1, &y1);
  return water_state_correction_drag (state, x0, y0, x1, y1);
}

SolventChanges
water_correction_commands_set_count (gpointer state, GVariant *parameter)
{
  return water_state_correction_set_count (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_correction_commands_set_capacity (gpointer state, GVariant *parameter)
{
  return water_state_correction_set_capacity (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_correction_commands_type_in (gpointer state, GVariant *parameter)
{
  return water_state_correction_type_in (state);
}

SolventChanges
water_correction_commands_answer_cover (gpointer state, GVariant *parameter)
{
  WaterAppearance appearance;

  if (!water_obstacle_appearance_from_string (g_variant_get_string (parameter, NULL), &appearance))
    return SOLVENT_UNCHANGED;
  return water_state_correction_answer_cover (state, appearance);
}

SolventChanges
water_correction_commands_drop_cover (gpointer state, GVariant *parameter)
{
  return water_state_correction_drop_cover (state);
}

SolventChanges
water_correction_commands_answer_rule (gpointer state, GVariant *parameter)
{
  WaterRule rule;

  if (!water_level_rule_from_string (g_variant_get_string (parameter, NULL), &rule))
    return SOLVENT_UNCHANGED;
  return water_state_correction_answer_rule (state, rule);
}

SolventChanges
water_correction_commands_insert (gpointer state, GVariant *parameter)
{
  return water_state_bottle_insert (state, g_variant_get_boolean (parameter));
}

SolventChanges
water_correction_commands_insert_at (gpointer state, GVariant *parameter)
{
  int x, y;

  g_variant_get (parameter, "(ii)", &x, &y);
  return water_state_bottle_insert_at (state, x, y);
}

SolventChanges
water_correction_commands_remove (gpointer state, GVariant *parameter)
{
  return water_state_bottle_remove (state);
}

SolventChanges
water_correction_commands_move_by (gpointer state, GVariant *parameter)
{
  return water_state_bottle_move (state, water_state_get_scene (state)->cursor.bottle +
                                             g_variant_get_int32 (parameter));
}

SolventChanges
water_correction_commands_cover (gpointer state, GVariant *parameter)
{
  return water_state_bottle_cover (state);
}

SolventChanges
water_correction_commands_take_colour (gpointer state, GVariant *parameter)
{
  return water_state_bottle_take_colour (state);
}

gboolean
water_correction_commands_can_start (gconstpointer state)
{
  return water_state_get_scene (state)->document->picture.pixels != NULL &&
         water_correction_commands_can_correct (state);
}

gboolean
water_correction_commands_has_tool (gconstpointer state)
{
  return water_state_get_scene (state)->correction.tool != WATER_TOOL_NONE;
}

gboolean
water_correction_commands_can_finish (gconstpointer state)
{
  return water_correction_commands_has_tool (state) &&
         !water_state_get_scene (state)->document->picture.unread;
}

gboolean
water_correction_commands_can_correct (gconstpointer state)
{
  return water_scene_can_correct (water_state_get_scene (state));
}

GVariant *
water_correction_commands_get_tool (gconstpointer state)
{
  return g_variant_new_string (
      water_correction_tool_to_string (water_state_get_scene (state)->correction.tool));
}
