#include "core/water/level.h"

static const char *const rule_names[] = {
  [WATER_RULE_WATER] = "water",
  [WATER_RULE_BALL] = "ball",
  [WATER_RULE_DRAIN] = "drain",
};

const char *
water_level_rule_to_string (WaterRule rule)
{
  return rule_names[rule];
}

gboolean
water_level_rule_from_string (const char *name, WaterRule *rule)
{
  for (guint i = 0; i < G_N_ELEMENTS (rule_names); i++)
    if (g_str_equal (name, rule_names[i]))
      {
        *rule = i;
        return TRUE;
      }
  return FALSE;
}

/* The layer @depth in from the end that pours. */
static WaterColour
layer_from_spout (const WaterBottle *bottle, WaterRule rule, guint depth)
{
  if (depth >= bottle->height)
    return WATER_EMPTY;
  return bottle->layers[rule == WATER_RULE_DRAIN ? depth : bottle->height - 1 - depth];
}

WaterColour
water_level_pouring_colour (const WaterLevel *self, guint bottle)
{
  return layer_from_spout (&self->bottles[bottle], self->rule, 0);
}

guint
water_level_measure_pour (const WaterLevel *self, WaterMove move)
{
  const WaterBottle *source, *target;
  WaterColour colour;
  guint most, amount = 0;

  if (move.from == move.to || move.from >= self->n_bottles || move.to >= self->n_bottles)
    return 0;

  source = &self->bottles[move.from];
  target = &self->bottles[move.to];
  colour = layer_from_spout (source, self->rule, 0);
  if (colour == WATER_EMPTY || colour == WATER_HIDDEN ||
      (target->height > 0 && target->layers[target->height - 1] != colour))
    return 0;

  most = target->capacity - target->height;
  if (self->rule == WATER_RULE_BALL)
    most = MIN (most, 1);
  while (amount < most && layer_from_spout (source, self->rule, amount) == colour)
    amount++;
  return amount;
}

guint
water_level_pour (WaterLevel *self, WaterMove move)
{
  guint amount = water_level_measure_pour (self, move);
  WaterBottle *source, *target;

  if (amount == 0)
    return 0;

  source = &self->bottles[move.from];
  target = &self->bottles[move.to];
  memset (target->layers + target->height, water_level_pouring_colour (self, move.from), amount);
  target->height += amount;

  source->height -= amount;
  if (self->rule == WATER_RULE_DRAIN)
    memmove (source->layers, source->layers + amount, source->height);
  memset (source->layers + source->height, WATER_EMPTY, amount);
  return amount;
}

gboolean
water_level_is_sorted (const WaterLevel *self)
{
  for (guint i = 0; i < self->n_bottles; i++)
    {
      const WaterBottle *bottle = &self->bottles[i];

      for (guint j = 0; j < bottle->capacity; j++)
        if (bottle->layers[j] != bottle->layers[0] || bottle->layers[j] == WATER_HIDDEN)
          return FALSE;
    }
  return TRUE;
}

guint
water_level_count (const WaterLevel *self, WaterColour colour)
{
  guint count = 0;

  for (guint i = 0; i < self->n_bottles; i++)
    for (guint j = 0; j < self->bottles[i].capacity; j++)
      count += self->bottles[i].layers[j] == colour;
  return count;
}

guint
water_level_usual_capacity (const WaterLevel *self)
{
  guint tally[WATER_MAX_LAYERS + 1] = { 0 };
  guint usual = 0;

  for (guint i = 0; i < self->n_bottles; i++)
    tally[self->bottles[i].capacity]++;
  for (guint capacity = 1; capacity <= WATER_MAX_LAYERS; capacity++)
    if (tally[capacity] > 0 && tally[capacity] >= tally[usual])
      usual = capacity;
  return usual;
}

gboolean
water_level_add_bottles (WaterLevel *self, guint count)
{
  WaterBottle empty = { .capacity = water_level_usual_capacity (self) };

  if (count > WATER_MAX_BOTTLES - self->n_bottles)
    return FALSE;
  while (count-- > 0)
    self->bottles[self->n_bottles++] = empty;
  return TRUE;
}
