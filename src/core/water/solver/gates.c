/* Some obstacles never lift, by their nature or because what they wait for is shut in: a curtain
 * over the only Red, which waits for Red. To find them, suppose that all the liquid that can move
 * gets wherever it is wanted, and lift whatever that would allow, until nothing more would lift.
 * What still stands then stands for good. */
#include "core/water/solver/gates.h"

/* Two bottles that hold the same may change places, unless an obstacle names one of them. */
#define INTERCHANGE_HOLDS_FOR                                                                      \
  (WATER_TRAIT_WATER | WATER_TRAIT_BALL | WATER_TRAIT_DRAIN | WATER_TRAIT_WHOLE_POURS |            \
   WATER_TRAIT_MIXED_SIZES | WATER_TRAIT_SHARED_COLOURS | WATER_TRAITS_OF_OBSTACLES)

static gboolean
is_mixed (const WaterBottle *bottle)
{
  return water_rules_measure_run (WATER_RULE_WATER, bottle) < bottle->height;
}

/* The most that could happen while those obstacles stand. */
typedef struct
{
  guint64 closed;
  guint64 held;
  guint64 colours; /* that could be finished */
  guint64 bottles; /* the same */
} Hope;

static Hope
find_hope (const WaterLevel *level, guint64 standing)
{
  Hope hope = { water_rules_find_closed (level, standing),
                water_rules_find_held (level, standing) };
  guint loose[WATER_MAX_COLOURS + 1] = { 0 }, head_start[WATER_MAX_COLOURS + 1] = { 0 };
  guint usual = water_level_usual_capacity (level);

  for (guint i = 0; i < level->n_bottles; i++)
    {
      const WaterBottle *bottle = &level->bottles[i];
      gboolean held = (hope.held & WATER_BIT (i)) != 0;

      for (guint j = 0; !held && j < bottle->height; j++)
        loose[bottle->layers[j]]++;
      if ((hope.closed & WATER_BIT (i)) || (held && is_mixed (bottle)) || bottle->capacity < usual)
        continue;
      hope.bottles |= WATER_BIT (i);
      if (held)
        head_start[bottle->layers[0]] = MAX (head_start[bottle->layers[0]], bottle->height);
    }
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    hope.colours |= (guint64) (loose[colour] + head_start[colour] >= usual) << colour;
  return hope;
}

static gboolean
cannot_lift (const WaterLevel *level, const WaterObstacle *obstacle, const Hope *hope)
{
  guint64 key = WATER_BIT (obstacle->key_bottle);

  switch ((WaterUntil) obstacle->until)
    {
    case WATER_UNTIL_NEVER:
      return TRUE;
    case WATER_UNTIL_COLOUR:
      return (hope->colours & WATER_BIT (obstacle->until_colour)) == 0;
    case WATER_UNTIL_BOTTLES:
      return hope->colours == 0 || (hope->bottles & obstacle->until_bottles) == 0;
    case WATER_UNTIL_COLOURS:
      return __builtin_popcountll (hope->colours) < obstacle->until_colours;
    case WATER_UNTIL_KEY:
      return (hope->closed & key) ||
             ((hope->held & key) &&
              level->bottles[obstacle->key_bottle].height > obstacle->key_layer + 1);
    }
  return FALSE;
}

static guint64
find_lasting (const WaterLevel *level, guint64 standing)
{
  for (guint64 before = 0; standing != before;)
    {
      Hope hope = find_hope (level, standing);

      before = standing;
      WATER_FOR_EACH (i, before)
        if (!cannot_lift (level, &level->obstacles[i], &hope))
          standing &= ~WATER_BIT (i);
    }
  return standing;
}

void
water_gates_init (WaterGates *self, const WaterLevel *level, const WaterInventory *inventory)
{
  guint64 lasting, unsorted = 0, mixed = 0;

  *self = (WaterGates){ level, water_rules_get_standing (level) };
  if (!water_inventory_has_only (inventory, INTERCHANGE_HOLDS_FOR))
    self->always_pinned = G_MAXUINT64;
  lasting = find_lasting (level, self->standing);
  if (lasting == 0)
    return;

  for (guint i = 0; i < level->n_bottles; i++)
    {
      unsorted |= (guint64) !water_rules_is_bottle_sorted (&level->bottles[i]) << i;
      mixed |= (guint64) is_mixed (&level->bottles[i]) << i;
    }
  self->fixed = water_rules_find_held (level, lasting);
  self->hopeless =
      (self->fixed & mixed) != 0 || (water_rules_find_closed (level, lasting) & unsorted) != 0;
  WATER_FOR_EACH (i, self->fixed)
    self->hopeless |= level->bottles[i].height > 0 &&
                      !water_inventory_can_end_in (inventory, level->bottles[i].layers[0],
                                                   level->bottles[i].capacity);

  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    {
      self->unfit[colour] = water_rules_find_barred (level, lasting, colour);
      WATER_FOR_EACH (i, self->unfit[colour] & ~unsorted)
        if (level->bottles[i].layers[0] == colour)
          self->unfit[colour] &= ~WATER_BIT (i);
    }
}

guint64
water_gates_find_keyed (const WaterGates *self, guint64 standing)
{
  guint64 bottles = 0;

  WATER_FOR_EACH (i, standing)
    if (self->level->obstacles[i].until == WATER_UNTIL_KEY)
      bottles |= WATER_BIT (self->level->obstacles[i].key_bottle);
  return bottles;
}

/* A closed bottle is like any other by the time that liquid can reach it. */
guint64
water_gates_find_special (const WaterGates *self, guint64 standing)
{
  guint64 bottles = 0;

  WATER_FOR_EACH (i, standing)
    {
      const WaterObstacle *obstacle = &self->level->obstacles[i];

      bottles |= obstacle->until_bottles;
      if (obstacle->kind != WATER_OBSTACLE_CLOSED)
        bottles |= obstacle->bottles;
    }
  return bottles;
}

guint64
water_gates_lift (const WaterGates *self,
                  const WaterForms *forms,
                  const WaterFormId *bottles,
                  guint64 standing)
{
  WaterProgress progress = { 0 };
  guint64 at_large = 0;

  for (guint i = 0; i < self->level->n_bottles; i++)
    {
      const WaterForm *form = &forms->all[bottles[i]];

      progress.complete |= (guint64) form->complete << i;
      progress.colours[i] = form->anchor;
      progress.heights[i] = form->bottle.height;
      at_large |= form->colours;
    }

  /* A home is as good as full, but lifts nothing while any of its colour is elsewhere. */
  WATER_FOR_EACH (i, progress.complete)
    if (forms->all[bottles[i]].kind == WATER_FORM_HOME &&
        (at_large & WATER_BIT (progress.colours[i])))
      progress.complete &= ~WATER_BIT (i);
  return water_rules_lift (self->level, standing, &progress);
}
