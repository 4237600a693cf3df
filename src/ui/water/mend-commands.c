#include "ui/water/mend-commands.h"

#include "core/water/state-bottle.h"
#include "core/water/state-mend.h"

SolventChanges
water_mend_commands_start (gpointer state, GVariant *parameter)
{
  return water_state_mend_set_tool (state, WATER_TOOL_BOTTLE);
}

SolventChanges
water_mend_commands_set_tool (gpointer state, GVariant *parameter)
{
  for (WaterTool tool = WATER_TOOL_NONE; tool <= WATER_TOOL_STRAIGHTEN; tool++)
    if (g_str_equal (water_mending_tool_to_string (tool), g_variant_get_string (parameter, NULL)))
      return water_state_mend_set_tool (state, tool);
  return SOLVENT_UNCHANGED;
}

SolventChanges
water_mend_commands_finish (gpointer state, GVariant *parameter)
{
  return water_state_mend_set_tool (state, WATER_TOOL_NONE);
}

SolventChanges
water_mend_commands_back_out (gpointer state, GVariant *parameter)
{
  return water_state_mend_back_out (state);
}

SolventChanges
water_mend_commands_turn (gpointer state, GVariant *parameter)
{
  return water_state_mend_turn (state, g_variant_get_int32 (parameter));
}

SolventChanges
water_mend_commands_drag (gpointer state, GVariant *parameter)
{
  int x0, y0, x1, y1;

  g_variant_get (parameter, "(iiii)", &x0, &y0, &x1, &y1);
  return water_state_mend_drag (state, x0, y0, x1, y1);
}

SolventChanges
water_mend_commands_set_count (gpointer state, GVariant *parameter)
{
  return water_state_mend_set_count (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_mend_commands_set_capacity (gpointer state, GVariant *parameter)
{
  return water_state_mend_set_capacity (state, g_variant_get_uint32 (parameter));
}

SolventChanges
water_mend_commands_type_in (gpointer state, GVariant *parameter)
{
  return water_state_mend_type_in (state);
}

SolventChanges
water_mend_commands_answer_cover (gpointer state, GVariant *parameter)
{
  WaterGuise guise;

  if (!water_obstacle_guise_from_string (g_variant_get_string (parameter, NULL), &guise))
    return SOLVENT_UNCHANGED;
  return water_state_mend_answer_cover (state, guise);
}

SolventChanges
water_mend_commands_drop_cover (gpointer state, GVariant *parameter)
{
  return water_state_mend_drop_cover (state);
}

SolventChanges
water_mend_commands_answer_rule (gpointer state, GVariant *parameter)
{
  WaterRule rule;

  if (!water_level_rule_from_string (g_variant_get_string (parameter, NULL), &rule))
    return SOLVENT_UNCHANGED;
  return water_state_mend_answer_rule (state, rule);
}

SolventChanges
water_mend_commands_insert (gpointer state, GVariant *parameter)
{
  return water_state_bottle_insert (state, g_variant_get_boolean (parameter));
}

SolventChanges
water_mend_commands_insert_at (gpointer state, GVariant *parameter)
{
  int x, y;

  g_variant_get (parameter, "(ii)", &x, &y);
  return water_state_bottle_insert_at (state, x, y);
}

SolventChanges
water_mend_commands_remove (gpointer state, GVariant *parameter)
{
  return water_state_bottle_remove (state);
}

SolventChanges
water_mend_commands_move_by (gpointer state, GVariant *parameter)
{
  return water_state_bottle_move (state, water_state_get_scene (state)->cursor.bottle +
                                             g_variant_get_int32 (parameter));
}

SolventChanges
water_mend_commands_cover (gpointer state, GVariant *parameter)
{
  return water_state_bottle_cover (state);
}

SolventChanges
water_mend_commands_take_colour (gpointer state, GVariant *parameter)
{
  return water_state_bottle_take_colour (state);
}

gboolean
water_mend_commands_can_start (gconstpointer state)
{
  return water_state_get_scene (state)->document->picture != NULL &&
         water_mend_commands_can_correct (state);
}

gboolean
water_mend_commands_has_tool (gconstpointer state)
{
  return water_state_get_scene (state)->mending.tool != WATER_TOOL_NONE;
}

gboolean
water_mend_commands_can_finish (gconstpointer state)
{
  return water_mend_commands_has_tool (state) && !water_state_get_scene (state)->document->unread;
}

gboolean
water_mend_commands_can_correct (gconstpointer state)
{
  return water_scene_can_correct (water_state_get_scene (state));
}

GVariant *
water_mend_commands_get_tool (gconstpointer state)
{
  return g_variant_new_string (
      water_mending_tool_to_string (water_state_get_scene (state)->mending.tool));
}
