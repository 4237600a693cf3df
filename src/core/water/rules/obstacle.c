#include "core/water/rules/obstacle.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

static const char *const kind_names[] = {
  [WATER_OBSTACLE_CLOSED] = "closed",
  [WATER_OBSTACLE_RECEIVE_ONLY] = "receive-only",
  [WATER_OBSTACLE_ONE_COLOUR] = "one-colour",
};

static const struct
{
  const char *name;
  WaterObstacleKind kind;
  WaterUntil until;
} appearances[WATER_N_APPEARANCES] = {
  [WATER_APPEARANCE_CURTAIN] = { "curtain", WATER_OBSTACLE_CLOSED, WATER_UNTIL_COLOUR },
  [WATER_APPEARANCE_FIXED] = { "fixed", WATER_OBSTACLE_RECEIVE_ONLY, WATER_UNTIL_NEVER },
  [WATER_APPEARANCE_WRAPPED] = { "wrapped", WATER_OBSTACLE_CLOSED, WATER_UNTIL_BOTTLES },
  [WATER_APPEARANCE_BOX] = { "box", WATER_OBSTACLE_CLOSED, WATER_UNTIL_KEY },
  [WATER_APPEARANCE_BAG] = { "bag", WATER_OBSTACLE_CLOSED, WATER_UNTIL_COLOURS },
  [WATER_APPEARANCE_ICE] = { "ice", WATER_OBSTACLE_RECEIVE_ONLY, WATER_UNTIL_BOTTLES },
  [WATER_APPEARANCE_TAG] = { "tag", WATER_OBSTACLE_ONE_COLOUR, WATER_UNTIL_NEVER },
};

const char *
water_obstacle_kind_to_string (WaterObstacleKind kind)
{
  return kind_names[kind];
}

gboolean
water_obstacle_kind_from_string (const char *name, WaterObstacleKind *kind)
{
  for (guint i = 0; i < G_N_ELEMENTS (kind_names); i++)
    if (g_str_equal (name, kind_names[i]))
      {
        *kind = i;
        return TRUE;
      }
  return FALSE;
}

WaterAppearance
water_obstacle_get_appearance (const WaterObstacle *self)
{
  for (guint i = 0; i < WATER_N_APPEARANCES; i++)
    if (appearances[i].kind == self->kind && appearances[i].until == self->until)
      return i;
  if (self->kind == WATER_OBSTACLE_CLOSED)
    return WATER_APPEARANCE_WRAPPED;
  return self->kind == WATER_OBSTACLE_RECEIVE_ONLY ? WATER_APPEARANCE_ICE : WATER_APPEARANCE_TAG;
}

WaterObstacle
water_obstacle_new (WaterAppearance appearance, guint64 bottles)
{
  return (WaterObstacle){
    .bottles = bottles,
    .until_bottles = appearance == WATER_APPEARANCE_ICE ? bottles : 0,
    .kind = appearances[appearance].kind,
    .until = appearances[appearance].until,
  };
}

const char *
water_obstacle_appearance_to_string (WaterAppearance appearance)
{
  return appearances[appearance].name;
}

gboolean
water_obstacle_appearance_from_string (const char *name, WaterAppearance *appearance)
{
  for (guint i = 0; i < WATER_N_APPEARANCES; i++)
    if (g_str_equal (name, appearances[i].name))
      {
        *appearance = i;
        return TRUE;
      }
  return FALSE;
}

guint64
water_obstacle_get_colours (const WaterObstacle *self)
{
  return (WATER_BIT (self->colour) | WATER_BIT (self->until_colour)) & ~WATER_BIT (WATER_EMPTY);
}

guint64
water_obstacle_find_keys (const WaterLevel *level, guint bottle)
{
  guint64 keys = 0;

  for (guint i = 0; i < level->n_obstacles; i++)
    if (level->obstacles[i].until == WATER_UNTIL_KEY && level->obstacles[i].key_bottle == bottle)
      keys |= WATER_BIT (i);
  return keys;
}

guint64
water_obstacle_find_unexplained (const WaterLevel *level)
{
  guint64 bottles = water_level_find_covered (level);

  for (guint i = 0; i < level->n_obstacles; i++)
    if (water_obstacle_get_appearance (&level->obstacles[i]) == WATER_APPEARANCE_FIXED)
      bottles |= level->obstacles[i].bottles;
  return bottles;
}

void
water_obstacle_remove (WaterLevel *level, guint index)
{
  memmove (&level->obstacles[index], &level->obstacles[index + 1],
           (--level->n_obstacles - index) * sizeof (WaterObstacle));
  level->obstacles[level->n_obstacles] = (WaterObstacle){ 0 };
}

void
water_obstacle_remove_colour (WaterLevel *level, WaterColour colour)
{
  for (guint i = level->n_obstacles; i-- > 0;)
    {
      WaterObstacle *obstacle = &level->obstacles[i];
      gboolean named = (water_obstacle_get_colours (obstacle) & WATER_BIT (colour)) != 0;

      obstacle->colour -= obstacle->colour > colour;
      obstacle->until_colour -= obstacle->until_colour > colour;
      if (named)
        water_obstacle_remove (level, i);
    }
}

static guint64
renumber (guint64 bottles, const int *places)
{
  guint64 moved = 0;

  WATER_FOR_EACH (i, bottles)
    moved |= places[i] >= 0 ? WATER_BIT (places[i]) : 0;
  return moved;
}

void
water_obstacle_renumber (WaterLevel *level, const int *places)
{
  for (guint i = level->n_obstacles; i-- > 0;)
    {
      WaterObstacle *obstacle = &level->obstacles[i];
      int key = obstacle->until == WATER_UNTIL_KEY ? places[obstacle->key_bottle] : 0;

      obstacle->bottles = renumber (obstacle->bottles, places);
      obstacle->until_bottles = renumber (obstacle->until_bottles, places);
      obstacle->key_bottle = key;
      if (obstacle->bottles == 0 || key < 0 ||
          (obstacle->until == WATER_UNTIL_BOTTLES && obstacle->until_bottles == 0))
        water_obstacle_remove (level, i);
    }
}

gboolean
water_obstacle_check_all (const WaterLevel *level, const WaterPalette *palette, GError **error)
{
  for (guint i = 0; i < level->n_obstacles; i++)
    {
      const WaterObstacle *obstacle = &level->obstacles[i];

      if (obstacle->until == WATER_UNTIL_KEY && level->rule == WATER_RULE_DRAIN)
        return solvent_error_set (
            error, SOLVENT_ERROR_BAD_INPUT,
            _ ("Obstacle %u waits for a key, but bottles that drain cannot hold one"), i + 1);

      WATER_FOR_EACH (colour, water_obstacle_get_colours (obstacle))
        if (water_level_count (level, colour) + water_level_count (level, WATER_HIDDEN) == 0)
          {
            g_autofree char *name =
                error != NULL ? water_palette_dup_label (palette, colour) : g_strdup ("");

            return solvent_error_set (
                error, SOLVENT_ERROR_BAD_INPUT,
                _ ("Obstacle %u names the colour “%s”, which is in no bottle"), i + 1, name);
          }
    }
  return TRUE;
}
