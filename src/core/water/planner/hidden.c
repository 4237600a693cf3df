#include "core/water/planner/hidden.h"

#include "core/water/rules/inventory.h"
#include "core/water/rules/rules.h"

guint
water_hidden_find_in_start (const WaterLevel *start,
                            const WaterLevel *position,
                            guint bottle,
                            guint layer)
{
  const WaterBottle *before = &start->bottles[bottle];
  guint hidden_below = 0;

  for (guint i = 0; i < layer; i++)
    hidden_below += position->bottles[bottle].layers[i] == WATER_HIDDEN;
  for (guint i = 0; i < before->height; i++)
    if (before->layers[i] == WATER_HIDDEN && hidden_below-- == 0)
      return i;
  g_return_val_if_reached (layer);
}

/* Air comes only at the top. */
static void
set_layer (WaterBottle *bottle, guint layer, WaterColour colour)
{
  bottle->layers[layer] = colour;
  if (colour == WATER_EMPTY)
    bottle->height = MIN (bottle->height, layer);
}

void
water_hidden_learn (
    WaterLevel *start, WaterLevel *position, guint bottle, guint layer, WaterColour colour)
{
  g_return_if_fail (position->bottles[bottle].layers[layer] == WATER_HIDDEN);

  set_layer (&start->bottles[bottle], water_hidden_find_in_start (start, position, bottle, layer),
             colour);
  set_layer (&position->bottles[bottle], layer, colour);
}

gboolean
water_hidden_find_exposed (const WaterLevel *level, guint *bottle, guint *layer)
{
  guint64 closed = water_rules_get_closed (level);

  for (guint i = 0; i < level->n_bottles; i++)
    if ((closed & WATER_BIT (i)) == 0 && water_rules_pouring_colour (level, i) == WATER_HIDDEN)
      {
        /* For a bottle that was covered, ask about the top layer first, since that tells how full
         * it is. */
        gboolean covered = (water_level_find_covered (level) & WATER_BIT (i)) != 0;

        *bottle = i;
        *layer =
            water_rules_find_spout (covered ? WATER_RULE_WATER : level->rule, &level->bottles[i]);
        return TRUE;
      }
  return FALSE;
}

/* Whether the seen colours other than @except, and any number of further bottles, can take up
 * exactly so many hidden layers. Colours are judged one by one, as if each had all the bottles to
 * choose from, so a "no" is certain. */
static void
find_shares (const WaterInventory *inventory, guint except, gboolean possible[WATER_MAX_LIQUID + 1])
{
  for (guint n = 0; n <= inventory->hidden; n++)
    possible[n] = water_inventory_can_fill (inventory, n);

  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    {
      if (colour == except || inventory->layers[colour] == 0)
        continue;
      for (guint n = inventory->hidden + 1; n-- > 0;)
        {
          gboolean found = FALSE;

          for (guint share = 0; share <= n && !found; share++)
            found = possible[n - share] &&
                    water_inventory_can_fill (inventory, inventory->layers[colour] + share);
          possible[n] = found;
        }
    }
}

/* Whether @possible shares allow for @layers, less at least @least_air of air. */
static gboolean
can_share (const WaterInventory *inventory, const gboolean *possible, guint layers, guint least_air)
{
  for (guint air = least_air; air <= MIN (inventory->covered, layers); air++)
    if (possible[layers - air])
      return TRUE;
  return FALSE;
}

/* Colour 0 has no layers, and so stands for an unseen one. */
static gboolean
is_candidate (const WaterInventory *inventory, guint colour)
{
  gboolean others[WATER_MAX_LIQUID + 1];

  find_shares (inventory, colour, others);
  for (guint share = 1; share <= inventory->hidden; share++)
    if (can_share (inventory, others, inventory->hidden - share, 0) &&
        water_inventory_can_fill (inventory, inventory->layers[colour] + share))
      return TRUE;
  return FALSE;
}

static gboolean
may_hold_air (const WaterInventory *inventory)
{
  gboolean all[WATER_MAX_LIQUID + 1];

  if (inventory->covered == 0)
    return FALSE;
  find_shares (inventory, 0, all);
  return can_share (inventory, all, inventory->hidden, 1);
}

guint64
water_hidden_get_candidates (const WaterLevel *level)
{
  WaterInventory inventory;
  guint64 candidates = 0;

  water_inventory_init (&inventory, level);
  for (guint colour = 0; colour <= WATER_MAX_COLOURS; colour++)
    {
      guint twin = 0; /* the first colour with as many layers, which has the same answer */

      if (colour > 0 && inventory.layers[colour] == 0)
        continue;
      while (inventory.layers[twin] != inventory.layers[colour])
        twin++;
      if (twin < colour ? (candidates >> twin & 1) != 0 : is_candidate (&inventory, colour))
        candidates |= (guint64) 1 << colour;
    }
  return may_hold_air (&inventory) ? candidates | WATER_AIR : candidates;
}

guint64
water_hidden_get_answers (const WaterLevel *level, guint bottle)
{
  guint64 covered = water_level_find_covered (level) & WATER_BIT (bottle);
  WaterLevel wet = *level;

  /* Once its top has a colour, there is no air below that. */
  wet.poured_from |= covered;
  return (water_hidden_get_candidates (&wet) & ~WATER_AIR) |
         (covered != 0 ? water_hidden_get_candidates (level) & WATER_AIR : 0);
}

/* Whether @level's colours must gather only because of what the empty @bottles could hold. */
static gboolean
gathers_only_with (WaterLevel level, guint64 bottles)
{
  gboolean gathers = water_rules_must_gather (&level);

  WATER_FOR_EACH (i, bottles)
    level.bottles[i].capacity = 0;
  return gathers && !water_rules_must_gather (&level);
}

/* A bottle that never opens must be sorted already, so the level is the same with it empty, unless
 * that would change the goal. */
static guint
empty_sealed_bottles (WaterLevel *level)
{
  WaterLevel emptied = *level;
  guint64 for_good = 0, sealed;
  WaterInventory inventory;
  guint count = 0;

  for (guint i = 0; i < level->n_obstacles; i++)
    for_good |= (guint64) (level->obstacles[i].until == WATER_UNTIL_NEVER) << i;
  sealed = water_rules_find_closed (level, for_good) & water_level_find_covered (level);
  WATER_FOR_EACH (i, sealed)
    {
      count += level->bottles[i].height;
      emptied.bottles[i] = (WaterBottle){ level->bottles[i].capacity };
    }
  if (count == 0 || gathers_only_with (emptied, sealed))
    return 0;

  water_inventory_init (&inventory, &emptied);
  if (inventory.hidden > 0 ? water_hidden_get_candidates (&emptied) == 0
                           : !water_inventory_may_fit (&inventory))
    return 0;
  *level = emptied;
  return count;
}

guint
water_hidden_deduce (WaterLevel *level)
{
  guint n_sealed = empty_sealed_bottles (level);
  guint n_hidden = water_level_count (level, WATER_HIDDEN);
  guint64 candidates = n_hidden > 0 ? water_hidden_get_candidates (level) : 0;
  WaterFilling filling = { { 0 } };

  /* The counts cannot tell one hidden layer from another, so they force a colour only where all of
   * them must have the same. */
  if ((candidates & (WATER_UNSEEN_COLOUR | WATER_AIR)) || __builtin_popcountll (candidates) != 1)
    return n_sealed;

  memset (filling.colours, __builtin_ctzll (candidates), n_hidden);
  water_hidden_fill (level, &filling);
  return n_sealed + n_hidden;
}

void
water_hidden_fill (WaterLevel *level, const WaterFilling *filling)
{
  const WaterColour *next = filling->colours;

  for (guint i = 0; i < level->n_bottles; i++)
    for (guint j = 0; j < level->bottles[i].capacity; j++)
      if (level->bottles[i].layers[j] == WATER_HIDDEN)
        set_layer (&level->bottles[i], j, *next++);
}
