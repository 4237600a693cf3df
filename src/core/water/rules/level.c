#include "core/water/rules/level.h"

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
  guint inventory[WATER_MAX_LAYERS + 1] = { 0 };
  guint usual = 0;

  for (guint i = 0; i < self->n_bottles; i++)
    inventory[self->bottles[i].capacity] += self->bottles[i].capacity > 0;
  for (guint capacity = 1; capacity <= WATER_MAX_LAYERS; capacity++)
    if (inventory[capacity] > 0 && inventory[capacity] >= inventory[usual])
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

gboolean
water_level_add_bottle (WaterLevel *self, guint capacity)
{
  if (self->n_bottles == WATER_MAX_BOTTLES)
    return FALSE;
  self->bottles[self->n_bottles++] = (WaterBottle){ capacity };
  return TRUE;
}

guint64
water_level_find_covered (const WaterLevel *self)
{
  guint64 closed = 0, covered = 0;

  for (guint i = 0; i < self->n_obstacles; i++)
    if (self->obstacles[i].kind == WATER_OBSTACLE_CLOSED)
      closed |= self->obstacles[i].bottles;

  WATER_FOR_EACH (i, closed & ~self->poured_from)
    {
      const WaterBottle *bottle = &self->bottles[i];

      if (bottle->layers[0] == WATER_HIDDEN &&
          memcmp (bottle->layers, bottle->layers + 1, bottle->height - 1) == 0)
        covered |= WATER_BIT (i);
    }
  return covered;
}
