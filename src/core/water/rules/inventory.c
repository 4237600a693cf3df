#include "core/water/rules/inventory.h"

#include "core/water/rules/rules.h"

/* Sharing out bottles is bin packing, so give up, and assume that they fit, after this long. */
#define MAX_PACKING_STEPS 100000

static WaterTraits
find_traits (const WaterInventory *self, const WaterLevel *level)
{
  WaterTraits traits = WATER_TRAIT_RULE (level->rule);
  guint capacity = level->bottles[0].capacity;

  /* Whole pours change nothing for balls: a move carries one, and one always fits. */
  if (level->whole_pours && level->rule != WATER_RULE_BALL)
    traits |= WATER_TRAIT_WHOLE_POURS;
  if (water_rules_has_corks (level))
    traits |= WATER_TRAIT_CORKS;
  if (self->bottles[capacity] != level->n_bottles)
    traits |= WATER_TRAIT_MIXED_SIZES;
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    if (self->layers[colour] != 0 && self->layers[colour] != capacity)
      traits |= WATER_TRAIT_SHARED_COLOURS;
  WATER_FOR_EACH (i, water_rules_get_standing (level))
    traits |=
        WATER_TRAIT_KIND (level->obstacles[i].kind) | WATER_TRAIT_UNTIL (level->obstacles[i].until);
  return traits;
}

void
water_inventory_init (WaterInventory *self, const WaterLevel *level)
{
  guint total = 0;

  *self = (WaterInventory){ 0 };
  for (guint i = 0; i < level->n_bottles; i++)
    {
      const WaterBottle *bottle = &level->bottles[i];

      self->bottles[bottle->capacity]++;
      for (guint j = 0; j < bottle->height; j++)
        if (bottle->layers[j] == WATER_HIDDEN)
          self->hidden++;
        else
          self->layers[bottle->layers[j]]++;

      for (guint n = total + 1; n-- > 0;)
        if (water_inventory_can_fill (self, n))
          self->most_filled[n + bottle->capacity] =
              MAX (self->most_filled[n + bottle->capacity], self->most_filled[n] + 1);
      total += bottle->capacity;
    }

  WATER_FOR_EACH (i, water_level_find_covered (level))
    self->covered += level->bottles[i].height;
  self->gathers = water_rules_must_gather (level);
  self->traits = find_traits (self, level);
}

typedef struct
{
  const WaterInventory *inventory;
  guint8 bottles[WATER_MAX_LAYERS + 1]; /* still free */
  guint steps;
} Packing;

/* Finds bottles of up to @largest for the last @layers of @colour, then for the later colours. */
static gboolean
pack (Packing *packing, guint colour, guint layers, guint largest)
{
  for (; layers == 0; largest = WATER_MAX_LAYERS)
    {
      if (colour == WATER_MAX_COLOURS)
        return TRUE;
      layers = packing->inventory->layers[++colour];
    }
  if (++packing->steps > MAX_PACKING_STEPS)
    return TRUE;

  for (guint capacity = MIN (largest, layers); capacity > 0; capacity--)
    if (packing->bottles[capacity] > 0 &&
        water_inventory_can_fill (packing->inventory, layers - capacity))
      {
        packing->bottles[capacity]--;
        if (pack (packing, colour, layers - capacity, capacity))
          return TRUE;
        packing->bottles[capacity]++;
      }
  return FALSE;
}

gboolean
water_inventory_may_fit (const WaterInventory *self)
{
  Packing packing = { self };

  if (self->gathers)
    return TRUE;
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    if (!water_inventory_can_fill (self, self->layers[colour]))
      return FALSE;

  memcpy (packing.bottles, self->bottles, sizeof packing.bottles);
  return pack (&packing, 0, 0, 0);
}

void
water_inventory_shuffle_colours (WaterColour *colours, guint length, SolventRandom *random)
{
  for (guint i = length; i > 1; i--)
    {
      guint j = solvent_random_below (random, i);
      WaterColour colour = colours[j];

      colours[j] = colours[i - 1];
      colours[i - 1] = colour;
    }
}
