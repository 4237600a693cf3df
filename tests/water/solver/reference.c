#include "reference.h"

#include <stdlib.h>

static int
compare_bottles (const void *a, const void *b)
{
  return memcmp (a, b, sizeof (WaterBottle));
}

#define KEY_SIZE(level) (sizeof (guint64) + (level)->n_bottles * sizeof (WaterBottle))

typedef struct
{
  guint64 lifted;
  WaterBottle bottles[WATER_MAX_BOTTLES];
} Key;

/* All that it ignores is the order of the bottles, and that only where there are no obstacles. */
static void
visit (GHashTable *seen, GPtrArray *row, const WaterLevel *level)
{
  GBytes *bytes;
  Key key;

  key.lifted = level->lifted;
  memcpy (key.bottles, level->bottles, sizeof key.bottles);
  if (level->n_obstacles == 0)
    qsort (key.bottles, level->n_bottles, sizeof (WaterBottle), compare_bottles);
  bytes = g_bytes_new (&key, KEY_SIZE (level));
  if (g_hash_table_contains (seen, bytes))
    g_bytes_unref (bytes);
  else
    {
      g_hash_table_add (seen, bytes);
      g_ptr_array_add (row, bytes);
    }
}

static void
restore (WaterLevel *level, const guint8 *key)
{
  memcpy (&level->lifted, key, sizeof level->lifted);
  memcpy (level->bottles, key + sizeof level->lifted, level->n_bottles * sizeof (WaterBottle));
}

int
reference_solve (const WaterLevel *level)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();
  WaterLevel here = *level;
  guint next = 0;

  visit (seen, queue, &here);
  for (int depth = 0; next < queue->len; depth++)
    for (guint end = queue->len; next < end; next++)
      {
        const guint8 *key = g_bytes_get_data (g_ptr_array_index (queue, next), NULL);

        restore (&here, key);
        if (water_rules_is_sorted (&here))
          return depth;
        for (guint from = 0; from < here.n_bottles; from++)
          for (guint to = 0; to < here.n_bottles; to++)
            if (water_rules_pour (&here, (WaterMove){ from, to }) > 0)
              {
                visit (seen, queue, &here);
                restore (&here, key);
              }
      }
  return UNSOLVABLE;
}

gboolean
random_move (SolventRandom *random, WaterLevel *level)
{
  guint n = level->n_bottles, first = solvent_random_below (random, n * n);

  for (guint i = first; i < first + n * n; i++)
    if (water_rules_pour (level, (WaterMove){ i / n % n, i % n }) > 0)
      return TRUE;
  return FALSE;
}

WaterLevel
random_level (SolventRandom *random, WaterRule rule, Shape shape, guint n_layers)
{
  guint usual = 2 + solvent_random_below (random, 4);
  guint n_spare = 1 + solvent_random_below (random, 2), n = 0, n_full = 0;
  WaterColour layers[WATER_MAX_BOTTLES * WATER_MAX_LAYERS], colour = 0;
  WaterLevel level = { rule };

  while (n < n_layers || n_spare-- > 0)
    {
      guint capacity = usual;

      if (shape & SHAPE_MIXED_CAPACITIES)
        capacity += solvent_random_below (random, 3) - 1;
      level.bottles[level.n_bottles++].capacity = capacity;
      if (n >= n_layers)
        continue;
      if (colour == 0 || !(shape & SHAPE_DOUBLE_COLOURS) || solvent_random_below (random, 3) > 0)
        colour++;
      memset (layers + n, colour, capacity);
      n += capacity;
      n_full++;
    }

  while (n > 0)
    {
      guint pick = solvent_random_below (random, n);
      WaterBottle *bottle = &level.bottles[solvent_random_below (
          random, shape & SHAPE_MID_GAME ? level.n_bottles : n_full)];

      if (bottle->height == bottle->capacity)
        continue;
      bottle->layers[bottle->height++] = layers[pick];
      layers[pick] = layers[--n];
    }

  for (guint i = shape & SHAPE_MID_GAME ? solvent_random_below (random, 8) : 0; i > 0; i--)
    random_move (random, &level);
  return level;
}

WaterLevel
random_level_with_spares (SolventRandom *random, WaterRule rule, guint n_layers)
{
  WaterLevel level = random_level (random, rule, solvent_random_below (random, 4), n_layers);
  guint largest = 0;

  while (level.bottles[level.n_bottles - 1].height == 0)
    level.bottles[--level.n_bottles].capacity = 0;
  for (guint i = 0; i < level.n_bottles; i++)
    largest = MAX (largest, level.bottles[i].capacity);
  for (guint n = 1 + solvent_random_below (random, 3); n > 0; n--)
    water_level_add_bottle (&level, 1 + solvent_random_below (random, largest));
  /* One that may be just the size of a colour that began in two. */
  if (solvent_random_below (random, 4) == 0)
    water_level_add_bottle (&level, 2 * largest);
  return level;
}

static guint64
random_bottles (SolventRandom *random, const WaterLevel *level)
{
  guint64 bottles = 0;

  do
    bottles |= WATER_BIT (solvent_random_below (random, level->n_bottles));
  while (solvent_random_below (random, 4) == 0);
  return bottles;
}

static WaterColour
random_colour (SolventRandom *random, const WaterLevel *level)
{
  WaterColour colour = WATER_EMPTY;

  while (colour == WATER_EMPTY)
    colour = level->bottles[solvent_random_below (random, level->n_bottles)]
                 .layers[solvent_random_below (random, 4)];
  return colour;
}

void
add_random_obstacle (SolventRandom *random, WaterLevel *level)
{
  WaterObstacle *obstacle = &level->obstacles[level->n_obstacles++];

  obstacle->bottles = random_bottles (random, level);
  obstacle->kind = solvent_random_below (random, 3);
  obstacle->until = solvent_random_below (random, level->rule == WATER_RULE_DRAIN ? 4 : 5);
  if (obstacle->kind == WATER_OBSTACLE_ONE_COLOUR)
    obstacle->colour = random_colour (random, level);
  if (obstacle->until == WATER_UNTIL_COLOUR)
    obstacle->until_colour = random_colour (random, level);
  if (obstacle->until == WATER_UNTIL_BOTTLES)
    {
      guint64 some = random_bottles (random, level);

      obstacle->until_bottles = some | random_bottles (random, level);
    }
  if (obstacle->until == WATER_UNTIL_COLOURS)
    obstacle->until_colours = 1 + solvent_random_below (random, 2);
  if (obstacle->until == WATER_UNTIL_KEY)
    {
      obstacle->key_bottle = solvent_random_below (random, level->n_bottles);
      obstacle->key_layer =
          solvent_random_below (random, MAX (level->bottles[obstacle->key_bottle].capacity - 1, 1));
    }
}

WaterLevel
spell_level (WaterRule rule, const char *text)
{
  WaterLevel level = { rule, 1 };

  for (; *text != '\0'; text++)
    {
      WaterBottle *bottle = &level.bottles[level.n_bottles - 1];

      if (*text == '|')
        level.n_bottles++;
      else
        bottle->capacity++;
      if (*text != '|' && *text != '.')
        bottle->layers[bottle->height++] = *text == '?' ? WATER_HIDDEN : *text - 'a' + 1;
    }
  return level;
}

WaterLevel
replay (WaterLevel level, const WaterMove *moves, guint n_moves)
{
  for (guint i = 0; i < n_moves; i++)
    g_assert_cmpuint (water_rules_pour (&level, moves[i]), >, 0);
  return level;
}

void
assert_sorts (const WaterLevel *level, const WaterMove *moves, guint n_moves)
{
  WaterLevel end = replay (*level, moves, n_moves);

  g_assert_true (water_rules_is_sorted (&end));
}
