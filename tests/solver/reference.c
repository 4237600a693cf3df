#include "reference.h"

#include <stdlib.h>

static int
compare_bottles (const void *a, const void *b)
{
  return memcmp (a, b, sizeof (WaterBottle));
}

/* The order of the bottles is all that it ignores. */
static void
visit (GHashTable *seen, GPtrArray *row, WaterLevel *level)
{
  GBytes *key;

  qsort (level->bottles, level->n_bottles, sizeof (WaterBottle), compare_bottles);
  key = g_bytes_new (level->bottles, level->n_bottles * sizeof (WaterBottle));
  if (g_hash_table_contains (seen, key))
    g_bytes_unref (key);
  else
    {
      g_hash_table_add (seen, key);
      g_ptr_array_add (row, key);
    }
}

int
reference_solve (const WaterLevel *level)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();
  gsize size = level->n_bottles * sizeof (WaterBottle);
  WaterLevel here = *level;
  guint next = 0;

  visit (seen, queue, &here);
  for (int depth = 0; next < queue->len; depth++)
    for (guint end = queue->len; next < end; next++)
      {
        const WaterBottle *bottles = g_bytes_get_data (g_ptr_array_index (queue, next), NULL);

        memcpy (here.bottles, bottles, size);
        if (water_level_is_sorted (&here))
          return depth;
        for (guint from = 0; from < here.n_bottles; from++)
          for (guint to = 0; to < here.n_bottles; to++)
            if (water_level_pour (&here, (WaterMove){ from, to }) > 0)
              {
                visit (seen, queue, &here);
                memcpy (here.bottles, bottles, size);
              }
      }
  return UNSOLVABLE;
}

gboolean
random_move (SolventRandom *random, WaterLevel *level)
{
  guint n = level->n_bottles, first = solvent_random_below (random, n * n);

  for (guint i = first; i < first + n * n; i++)
    if (water_level_pour (level, (WaterMove){ i / n % n, i % n }) > 0)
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
    g_assert_cmpuint (water_level_pour (&level, moves[i]), >, 0);
  return level;
}

void
assert_sorts (const WaterLevel *level, const WaterMove *moves, guint n_moves)
{
  WaterLevel end = replay (*level, moves, n_moves);

  g_assert_true (water_level_is_sorted (&end));
}
