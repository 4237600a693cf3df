#include "core/water/wording/obstacle-wording.h"

#include "core/water/rules/rules.h"

#include <glib/gi18n.h>

const char *
water_obstacle_wording_name (WaterAppearance appearance)
{
  static const char *const names[WATER_N_APPEARANCES] = {
    [WATER_APPEARANCE_CURTAIN] = N_ ("Curtain"),  [WATER_APPEARANCE_FIXED] = N_ ("Fixed"),
    [WATER_APPEARANCE_WRAPPED] = N_ ("Wrapped"),  [WATER_APPEARANCE_BOX] = N_ ("Key and Box"),
    [WATER_APPEARANCE_BAG] = N_ ("Numbered Bag"), [WATER_APPEARANCE_ICE] = N_ ("Ice"),
    [WATER_APPEARANCE_TAG] = N_ ("Colour Tag"),
  };

  return _ (names[appearance]);
}

const char *
water_obstacle_wording_rule (WaterAppearance appearance)
{
  static const char *const rules[WATER_N_APPEARANCES] = {
    [WATER_APPEARANCE_CURTAIN] = N_ ("It opens when you fill a bottle with the colour on its tag"),
    [WATER_APPEARANCE_FIXED] = N_ ("You can pour into this bottle, but never out of it"),
    [WATER_APPEARANCE_WRAPPED] = N_ ("It opens when you fill a bottle next to it with one colour"),
    [WATER_APPEARANCE_BOX] = N_ ("The box opens when nothing lies on its key"),
    [WATER_APPEARANCE_BAG] = N_ ("It opens when you have sorted that many colours"),
    [WATER_APPEARANCE_ICE] =
        N_ ("Nothing comes out until you fill a bottle in the ice with one colour"),
    [WATER_APPEARANCE_TAG] = N_ ("Only the colour on the tag goes into that bottle"),
  };

  return _ (rules[appearance]);
}

char *
water_obstacle_wording_bottles (guint64 bottles)
{
  GString *list = g_string_new (NULL);

  WATER_FOR_EACH (i, bottles)
    g_string_append_printf (list, "%s%u", list->len > 0 ? ", " : "", (guint) i + 1);
  return g_string_free (list, FALSE);
}

static char *
describe_kind (const WaterObstacle *obstacle, const WaterPalette *palette)
{
  g_autofree char *colour = water_palette_dup_label (palette, obstacle->colour);

  if (obstacle->kind == WATER_OBSTACLE_ONE_COLOUR)
    return g_strdup_printf (_ ("Only %s goes in"), colour);
  return g_strdup (obstacle->kind == WATER_OBSTACLE_CLOSED ? _ ("Closed")
                                                           : _ ("Nothing comes out"));
}

char *
water_obstacle_wording_effect (const WaterObstacle *obstacle, const WaterPalette *palette)
{
  g_autofree char *kind = describe_kind (obstacle, palette);
  g_autofree char *colour = water_palette_dup_label (palette, obstacle->until_colour);
  g_autofree char *bottles = water_obstacle_wording_bottles (obstacle->until_bottles);

  switch ((WaterUntil) obstacle->until)
    {
    case WATER_UNTIL_NEVER:
      break;
    case WATER_UNTIL_COLOUR:
      /* Translators: here and below, the first %s is "Closed" or "Nothing comes out". */
      return g_strdup_printf (_ ("%s until %s is finished"), kind, colour);
    case WATER_UNTIL_BOTTLES:
      return g_strdup_printf (ngettext ("%s until bottle %s is finished",
                                        "%s until one of bottles %s is finished",
                                        __builtin_popcountll (obstacle->until_bottles)),
                              kind, bottles);
    case WATER_UNTIL_COLOURS:
      return g_strdup_printf (ngettext ("%s until %u colour is finished",
                                        "%s until %u colours are finished",
                                        obstacle->until_colours),
                              kind, obstacle->until_colours);
    case WATER_UNTIL_KEY:
      return g_strdup_printf (_ ("%s until the key in layer %u of bottle %u is on top"), kind,
                              obstacle->key_layer + 1, obstacle->key_bottle + 1);
    }
  return g_steal_pointer (&kind);
}

char *
water_obstacle_wording_title (const WaterObstacle *obstacle)
{
  g_autofree char *bottles = water_obstacle_wording_bottles (obstacle->bottles);

  /* Translators: an obstacle's name, and the numbers of its bottles. */
  return g_strdup_printf (_ ("%s on %s"),
                          water_obstacle_wording_name (water_obstacle_get_appearance (obstacle)),
                          bottles);
}

char *
water_obstacle_wording_on_bottle (const WaterLevel *position,
                                  const WaterPalette *palette,
                                  guint bottle)
{
  GString *text = g_string_new (NULL);

  WATER_FOR_EACH (i, water_rules_get_standing (position))
    {
      const WaterObstacle *obstacle = &position->obstacles[i];
      g_autofree char *effect = water_obstacle_wording_effect (obstacle, palette);
      g_autofree char *bottles = water_obstacle_wording_bottles (obstacle->bottles);

      if (obstacle->bottles & WATER_BIT (bottle))
        g_string_append_printf (
            text, ". %s: %s",
            water_obstacle_wording_name (water_obstacle_get_appearance (obstacle)), effect);
      if (obstacle->until == WATER_UNTIL_KEY && obstacle->key_bottle == bottle)
        {
          g_string_append (text, ". ");
          g_string_append_printf (text, _ ("Layer %u holds the key to %s"), obstacle->key_layer + 1,
                                  bottles);
        }
    }
  return g_string_free (text, FALSE);
}

static void
add_clause (GString *text, const char *verb, guint64 bottles)
{
  g_autofree char *list = water_obstacle_wording_bottles (bottles);

  if (bottles != 0)
    g_string_append_printf (text, "%s%s %s", text->len > 0 ? "; " : "", verb, list);
}

char *
water_obstacle_wording_lifted (const WaterLevel *position, WaterMove move, gboolean translated)
{
  /* Translators: what a move does to the bottles whose numbers follow. */
  static const char *const verbs[] = { N_ ("opens"), N_ ("frees") };
  guint64 before = water_rules_get_standing (position), after, closed, freed = 0;
  GString *text = g_string_new (NULL);
  WaterLevel next = *position;

  water_rules_pour (&next, move);
  after = water_rules_get_standing (&next);
  closed = water_rules_find_closed (position, before);
  WATER_FOR_EACH (i, before & ~after)
    freed |= position->obstacles[i].bottles;

  add_clause (text, translated ? _ (verbs[0]) : verbs[0],
              closed & ~water_rules_find_closed (position, after));
  add_clause (text, translated ? _ (verbs[1]) : verbs[1], freed & ~closed);
  return g_string_free (text, text->len == 0);
}
