#include "core/water/wording.h"

#include "core/base/text.h"
#include "core/water/rules.h"

#include <glib/gi18n.h>

char *
water_wording_move (const WaterLevel *position, const WaterPalette *palette, WaterMove move)
{
  g_autofree char *colour =
      water_palette_dup_label (palette, water_rules_pouring_colour (position, move.from));

  /* Translators: two bottles' numbers and a colour. */
  return g_strdup_printf (position->rule == WATER_RULE_BALL ? _ ("Move %u onto %u (%s)")
                                                            : _ ("Pour %u onto %u (%s)"),
                          move.from + 1, move.to + 1, colour);
}

char *
water_wording_moves (const WaterLevel *position,
                     const WaterPalette *palette,
                     const WaterSolution *solution)
{
  GString *list = g_string_new (NULL);
  WaterLevel level = *position;

  for (guint i = 0; i < solution->n_moves; i++)
    {
      WaterMove move = solution->moves[i];
      g_autofree char *colour = solvent_text_printable (
          water_palette_get_name (palette, water_rules_pouring_colour (&level, move.from)));

      g_string_append_printf (list, "Step %2u: pour %2u onto %2u (%s)\n", i + 1, move.from + 1,
                              move.to + 1, colour);
      water_rules_pour (&level, move);
    }
  return g_string_free (list, FALSE);
}

char *
water_wording_verdict (const WaterSolution *solution)
{
  guint count = solution->n_moves;

  if (solution->status == WATER_STATUS_UNSOLVABLE)
    return g_strdup (_ ("No solution"));
  if (solution->status == WATER_STATUS_LIMIT)
    return g_strdup (_ ("No answer yet"));
  if (solution->status == WATER_STATUS_REVEAL && count == 0)
    return g_strdup (_ ("A colour is needed"));
  if (solution->status == WATER_STATUS_REVEAL)
    return g_strdup_printf (
        ngettext ("%u move to uncover a layer", "%u moves to uncover a layer", count), count);
  if (solution->shortest)
    return g_strdup_printf (ngettext ("%u move", "%u moves", count), count);
  return g_strdup_printf (ngettext ("%u move; at least %u", "%u moves; at least %u", count), count,
                          solution->lower_bound);
}

char *
water_wording_extra (const WaterExtraBottles *extra)
{
  if (extra->status == WATER_STATUS_LIMIT)
    return NULL;
  if (extra->status == WATER_STATUS_UNSOLVABLE)
    return g_strdup (_ ("No number of extra bottles would help"));
  return g_strdup_printf (ngettext ("%u more empty bottle makes it solvable",
                                    "%u more empty bottles make it solvable", extra->count),
                          extra->count);
}

char *
water_wording_bottle (const WaterLevel *position, const WaterPalette *palette, guint bottle)
{
  const WaterBottle *described = &position->bottles[bottle];
  guint room = described->capacity - described->height;
  g_autoptr (GString) runs = g_string_new (NULL);

  if (described->height == 0)
    return g_strdup_printf (_ ("Bottle %u, empty. Room for %u"), bottle + 1, room);

  for (guint top = described->height, length; top > 0; top -= length)
    {
      WaterColour colour = described->layers[top - 1];
      g_autofree char *label = water_palette_dup_label (palette, colour);

      for (length = 1; length < top && described->layers[top - 1 - length] == colour; length++)
        ;
      g_string_append (runs, runs->len > 0 ? ", " : "");
      if (length > 1)
        g_string_append_printf (runs, "%u ", length);
      g_string_append (runs, label);
    }
  if (room == 0)
    return g_strdup_printf (_ ("Bottle %u, from the top: %s"), bottle + 1, runs->str);
  return g_strdup_printf (_ ("Bottle %u, from the top: %s. Room for %u"), bottle + 1, runs->str,
                          room);
}

char *
water_wording_refusal (const WaterLevel *position, WaterMove move)
{
  const WaterBottle *target = &position->bottles[move.to];

  if (position->bottles[move.from].height == 0)
    return g_strdup_printf (_ ("Bottle %u is empty"), move.from + 1);
  if (target->height == target->capacity)
    return g_strdup_printf (_ ("Bottle %u is full"), move.to + 1);
  return g_strdup_printf (_ ("Bottle %u has another colour on top"), move.to + 1);
}

char *
water_wording_layers (const WaterLevel *level, const guint16 *marks)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < level->n_bottles; i++)
    for (guint j = 0; j < level->bottles[i].capacity; j++)
      if (marks[i] >> j & 1)
        {
          g_string_append (list, list->len > 0 ? ", " : "");
          g_string_append_printf (list, _ ("layer %u of bottle %u"), j + 1, i + 1);
        }
  return g_string_free (list, FALSE);
}
