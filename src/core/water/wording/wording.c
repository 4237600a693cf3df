#include "core/water/wording/wording.h"

#include "core/base/text.h"
#include "core/water/rules/rules.h"
#include "core/water/wording/obstacle-wording.h"

#include <glib/gi18n.h>

#define MAX_MOVES_NAMED 8

/* Frees @colour, and returns it followed by the obstacles that @move lifts. */
static char *
add_lifted (char *colour, const WaterLevel *position, WaterMove move, gboolean translated)
{
  g_autofree char *lifted = water_obstacle_wording_lifted (position, move, translated);
  g_autofree char *name = colour;

  return g_strjoin ("; ", name, lifted, NULL);
}

char *
water_wording_pour (const WaterDocument *document, const WaterLevel *position, WaterPour pour)
{
  WaterMove move = pour.move;
  gboolean solid = document->pegs || position->rule == WATER_RULE_BALL;
  g_autofree char *colour =
      add_lifted (water_palette_dup_label (&document->palette,
                                           water_rules_pouring_colour (position, move.from)),
                  position, move, TRUE);

  /* Translators: two bottles' numbers, a colour, and how many layers of it move. */
  return g_strdup_printf (solid ? _ ("Move %u onto %u (%s) ×%u") : _ ("Pour %u onto %u (%s) ×%u"),
                          move.from + 1, move.to + 1, colour, pour.amount);
}

char *
water_wording_move (const WaterDocument *document, const WaterLevel *position, WaterMove move)
{
  return water_wording_pour (document, position,
                             (WaterPour){ move, water_rules_measure_pour (position, move) });
}

char *
water_wording_load (const WaterPalette *palette, const WaterLevel *position, WaterPour pour)
{
  g_autofree char *colour =
      water_palette_dup_label (palette, water_rules_pouring_colour (position, pour.move.from));

  return add_lifted (g_strdup_printf ("%s ×%u", colour, pour.amount), position, pour.move, TRUE);
}

char *
water_wording_moves (const WaterLevel *position,
                     const WaterPalette *palette,
                     const WaterSolution *solution,
                     guint n_before)
{
  GString *list = g_string_new (NULL);
  WaterLevel level = *position;

  for (guint i = 0; i < solution->n_moves; i++)
    {
      WaterMove move = solution->moves[i];
      g_autofree char *colour =
          add_lifted (solvent_text_printable (water_palette_get_name (
                          palette, water_rules_pouring_colour (&level, move.from))),
                      &level, move, FALSE);

      g_string_append_printf (list, "Step %2u: pour %2u onto %2u (%s) ×%u\n", n_before + i + 1,
                              move.from + 1, move.to + 1, colour, water_rules_pour (&level, move));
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
  if (extra->small && extra->count != 1)
    return g_strdup (_ ("1 more empty bottle of a single layer makes it solvable"));
  if (extra->status == WATER_STATUS_LIMIT)
    return NULL;
  if (extra->status == WATER_STATUS_UNSOLVABLE)
    return g_strdup (_ ("No number of extra bottles would help"));
  if (extra->small)
    return g_strdup (_ ("1 more empty bottle makes it solvable, even one of a single layer"));
  return g_strdup_printf (ngettext ("%u more empty bottle makes it solvable",
                                    "%u more empty bottles make it solvable", extra->count),
                          extra->count);
}

static char *
describe_contents (const WaterLevel *position, const WaterPalette *palette, guint bottle)
{
  const WaterBottle *described = &position->bottles[bottle];
  guint room = described->capacity - described->height;
  g_autoptr (GString) runs = g_string_new (NULL);

  if (water_level_find_covered (position) & WATER_BIT (bottle))
    return g_strdup_printf (_ ("Bottle %u, contents unknown"), bottle + 1);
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
water_wording_bottle (const WaterLevel *position, const WaterPalette *palette, guint bottle)
{
  g_autofree char *contents = describe_contents (position, palette, bottle);
  g_autofree char *obstacles = water_obstacle_wording_on_bottle (position, palette, bottle);

  return g_strconcat (contents, obstacles, NULL);
}

static char *
blame_obstacle (WaterObstacle obstacle, const WaterPalette *palette, guint bottle)
{
  g_autofree char *effect = water_obstacle_wording_effect (&obstacle, palette);
  g_autofree char *title = NULL;

  obstacle.bottles = WATER_BIT (bottle);
  title = water_obstacle_wording_title (&obstacle);
  return g_strdup_printf ("%s: %s", title, effect);
}

char *
water_wording_refusal (const WaterLevel *position, const WaterPalette *palette, WaterMove move)
{
  WaterRuling ruling = water_rules_judge (position, move);
  guint from = move.from + 1, to = move.to + 1;

  switch (ruling.refusal)
    {
    case WATER_REFUSAL_NONE:
      break;
    case WATER_REFUSAL_NO_MOVE:
      if (from == to)
        return g_strdup_printf (_ ("Bottle %u cannot pour into itself"), from);
      return g_strdup_printf (_ ("There is no bottle %u"), MAX (from, to));
    case WATER_REFUSAL_HELD:
      return blame_obstacle (position->obstacles[ruling.obstacle], palette, move.from);
    case WATER_REFUSAL_BARRED:
      return blame_obstacle (position->obstacles[ruling.obstacle], palette, move.to);
    case WATER_REFUSAL_CORKED:
      return g_strdup_printf (_ ("Bottle %u is finished, and corked"), from);
    case WATER_REFUSAL_EMPTY:
      return g_strdup_printf (_ ("Bottle %u is empty"), from);
    case WATER_REFUSAL_HIDDEN:
      return g_strdup_printf (_ ("The colour that would leave bottle %u is hidden"), from);
    case WATER_REFUSAL_FULL:
      return g_strdup_printf (_ ("Bottle %u is full"), to);
    case WATER_REFUSAL_OTHER_COLOUR:
      return g_strdup_printf (_ ("Bottle %u has another colour on top"), to);
    case WATER_REFUSAL_TOO_LONG:
      return g_strdup_printf (_ ("Pours are whole, and bottle %u has no room for all of it"), to);
    }
  return NULL;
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

char *
water_wording_take_back (const WaterDocument *document, guint n_kept)
{
  g_autoptr (GString) moves = g_string_new (NULL);
  guint count = document->played.n_pours - n_kept;

  for (guint i = 0; i < MIN (count, MAX_MOVES_NAMED); i++)
    {
      WaterMove move = document->played.pours[document->played.n_pours - 1 - i].move;

      g_string_append_printf (moves, "%s%u\u00a0→\u00a0%u", i > 0 ? ", " : "", move.from + 1,
                              move.to + 1);
    }
  if (count > MAX_MOVES_NAMED)
    g_string_append (moves, ", …");
  if (n_kept < document->played.n_inferred)
    return g_strdup_printf (
        ngettext ("Take back %u move, inferred from the picture: %s",
                  "Take back %u moves, inferred from the picture, the last first: %s", count),
        count, moves->str);
  return g_strdup_printf (
      ngettext ("Take back %u move: %s", "Take back %u moves, the last first: %s", count), count,
      moves->str);
}
