#include "core/water/screenshot/reading.h"

#include "core/water/rules/counts.h"
#include "core/water/rules/inventory.h"
#include "core/water/rules/rules.h"
#include "core/water/screenshot/float.h"

#include <string.h>

/* In log odds. */
#define ODD_CAPACITY 1.3f /* other than four */
#define MIXED_SIZES 1.5f
#define NONE_FULL 1.5f
#define FIRST_REPEAT 3.0f /* a colour that fills several bottles... */
#define NEXT_REPEAT 0.3f  /* ...after which more are no surprise */
#define NO_ROOM 9.0f      /* in a level that is not sorted yet */
#define ODD_ROOM 1.0f     /* for each bottle's worth of it that is over or under two */
#define ONE_COLOUR 5.0f
#define ANY_COVER 2.0f   /* almost any counts add up under one, so it says little that they do */
#define UNSEEN_TAG 1.5f  /* one whose colour no layer shows */
#define LONE_COLOUR 0.5f /* one that shows a single layer */

void
shot_reading_get_level (const ShotReading *self, int n_places, WaterLevel *level)
{
  *level = (WaterLevel){ WATER_RULE_WATER };
  for (int i = 0; i < n_places; i++)
    if (self->bottles[i].capacity > 0)
      {
        if (shot_reading_is_covered (self, i))
          {
            level->n_obstacles = 1;
            level->obstacles[0].bottles |= WATER_BIT (level->n_bottles);
          }
        level->bottles[level->n_bottles++] = self->bottles[i];
      }
}

float
shot_reading_measure_room (const ShotReading *self, int n_places)
{
  int room = 0;

  for (int i = 0; i < n_places; i++)
    room += self->bottles[i].capacity - self->bottles[i].height;
  return (float) room / self->capacity;
}

/* Where sizes are mixed, each colour may fill some bottle while all together cannot. */
static gboolean
fits_bottles (const WaterLevel *level)
{
  WaterInventory inventory;

  water_inventory_init (&inventory, level);
  return water_inventory_may_fit (&inventory);
}

void
shot_reading_judge (ShotReading *self, int n_places)
{
  float room = shot_reading_measure_room (self, n_places);
  int smallest = WATER_MAX_LAYERS, largest = 0, n_repeats = 0, n_colours = 0;
  gboolean any_full = FALSE;
  WaterCounts counts;
  WaterLevel level;

  shot_reading_get_level (self, n_places, &level);
  water_counts_take (&counts, &level);
  for (guint i = 0; i < level.n_bottles; i++)
    {
      any_full |= level.bottles[i].height == self->capacity;
      smallest = MIN (smallest, level.bottles[i].capacity);
      largest = MAX (largest, level.bottles[i].capacity);
    }
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    {
      n_colours += counts.layers[colour] > 0;
      n_repeats += (int) counts.layers[colour] > largest;
      self->cost += LONE_COLOUR * (counts.layers[colour] == 1);
    }
  for (int i = 0; i < n_places; i++)
    self->cost += UNSEEN_TAG * (self->tags[i] != WATER_EMPTY && counts.layers[self->tags[i]] == 0);
  self->adds_up =
      counts.valid && (smallest == largest || counts.hidden > 0 || fits_bottles (&level));
  self->is_jammed = room == 0 && !water_rules_is_sorted (&level);
  self->cost += SHOT_READING_UNBALANCED * !self->adds_up + NONE_FULL * !any_full +
                ODD_CAPACITY * (self->capacity != SHOT_READING_COMMONEST_CAPACITY) +
                MIXED_SIZES * (smallest < largest) + (n_repeats > 0) * FIRST_REPEAT +
                n_repeats * NEXT_REPEAT +
                (self->is_jammed ? NO_ROOM : ODD_ROOM * shot_float_min (fabsf (room - 2), 3)) +
                ANY_COVER * level.n_obstacles + ONE_COLOUR * (n_colours + (counts.hidden > 0) < 2);
}

int
shot_reading_hide_colour (ShotReading *self, int n_places, WaterColour colour)
{
  int count = 0;

  for (const WaterBottle *bottle = self->bottles; bottle < self->bottles + n_places; bottle++)
    for (int layer = 0; layer < bottle->height; layer++)
      {
        WaterColour under = layer > 0 ? bottle->layers[layer - 1] : colour;

        if (bottle->layers[layer] == colour &&
            (layer + 1 == bottle->height || (under != colour && under != WATER_HIDDEN)))
          return 0;
      }
  for (WaterBottle *bottle = self->bottles; bottle < self->bottles + n_places; bottle++)
    for (int layer = 0; layer < bottle->height; layer++)
      if (bottle->layers[layer] == colour)
        bottle->layers[layer] = WATER_HIDDEN, count++;
  return count;
}
