#include "ui/water/parameters.h"

#include "core/water/page/state-bottle.h"
#include "core/water/page/state-correction.h"
#include "core/water/page/state-edit.h"
#include "core/water/page/state-obstacle.h"
#include "core/water/page/state-pointer.h"

SolventChanges
water_parameters_call_with_slot (GCallback command, gpointer state, GVariant *parameter)
{
  WaterSlot slot;

  g_variant_get (parameter, "(uu)", &slot.bottle, &slot.layer);
  return ((SolventChanges (*) (WaterState *, WaterSlot)) command) (state, slot);
}

SolventChanges
water_parameters_press (gpointer state, GVariant *parameter)
{
  WaterPress press;

  g_variant_get (parameter, "(uubb)", &press.slot.bottle, &press.slot.layer, &press.secondary,
                 &press.modified);
  return water_state_pointer_press (state, press);
}

SolventChanges
water_parameters_fit_rows (gpointer state, GVariant *parameter)
{
  gsize count;
  const guint8 *lengths = g_variant_get_fixed_array (parameter, &count, 1);
  WaterRows rows = { MIN (count, WATER_MAX_BOTTLES) };

  for (guint i = 0; i < rows.count; i++)
    rows.lengths[i] = lengths[i];
  return water_state_fit_rows (state, &rows);
}

SolventChanges
water_parameters_paint (gpointer state, GVariant *parameter)
{
  WaterSlot slot;
  WaterColour colour;

  g_variant_get (parameter, "(uuy)", &slot.bottle, &slot.layer, &colour);
  return water_state_edit_paint (state, slot, colour, FALSE);
}

SolventChanges
water_parameters_add_colour (gpointer state, GVariant *parameter)
{
  const char *name;
  guint32 rgb;

  g_variant_get (parameter, "(&su)", &name, &rgb);
  return water_state_edit_add_colour (state, name, rgb);
}

SolventChanges
water_parameters_add_obstacle (gpointer state, GVariant *parameter)
{
  WaterAppearance appearance;

  if (!water_obstacle_appearance_from_string (g_variant_get_string (parameter, NULL), &appearance))
    return SOLVENT_UNCHANGED;
  return water_state_obstacle_add (state, appearance);
}

SolventChanges
water_parameters_set_tool (gpointer state, GVariant *parameter)
{
  for (WaterTool tool = WATER_TOOL_NONE; tool <= WATER_TOOL_STRAIGHTEN; tool++)
    if (g_str_equal (water_correction_tool_to_string (tool),
                     g_variant_get_string (parameter, NULL)))
      return water_state_correction_set_tool (state, tool);
  return SOLVENT_UNCHANGED;
}

GVariant *
water_parameters_get_tool (gconstpointer state)
{
  return g_variant_new_string (
      water_correction_tool_to_string (water_state_get_scene (state)->correction->tool));
}

SolventChanges
water_parameters_turn (gpointer state, GVariant *parameter)
{
  return water_state_correction_turn (state, g_variant_get_int32 (parameter));
}

SolventChanges
water_parameters_drag_tool (gpointer state, GVariant *parameter)
{
  int x0, y0, x1, y1;

  g_variant_get (parameter, "(iiii)", &x0, &y0, &x1, &y1);
  return water_state_correction_drag (state, x0, y0, x1, y1);
}

SolventChanges
water_parameters_answer_cover (gpointer state, GVariant *parameter)
{
  WaterAppearance appearance;

  if (!water_obstacle_appearance_from_string (g_variant_get_string (parameter, NULL), &appearance))
    return SOLVENT_UNCHANGED;
  return water_state_correction_answer_cover (state, appearance);
}

SolventChanges
water_parameters_answer_rule (gpointer state, GVariant *parameter)
{
  WaterRule rule;

  if (!water_level_rule_from_string (g_variant_get_string (parameter, NULL), &rule))
    return SOLVENT_UNCHANGED;
  return water_state_correction_answer_rule (state, rule);
}

SolventChanges
water_parameters_insert_bottle_at (gpointer state, GVariant *parameter)
{
  int x, y;

  g_variant_get (parameter, "(ii)", &x, &y);
  return water_state_bottle_insert_at (state, x, y);
}
