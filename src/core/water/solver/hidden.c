#include "core/water/solver/hidden.h"

#include "core/water/rules.h"
#include "core/water/tally.h"

#define SAMPLE_ATTEMPTS 200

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

void
water_hidden_learn (
    WaterLevel *start, WaterLevel *position, guint bottle, guint layer, WaterColour colour)
{
  g_return_if_fail (position->bottles[bottle].layers[layer] == WATER_HIDDEN);

  start->bottles[bottle].layers[water_hidden_find_in_start (start, position, bottle, layer)] =
      colour;
  position->bottles[bottle].layers[layer] = colour;
}

gboolean
water_hidden_find_exposed (const WaterLevel *level, guint *bottle, guint *layer)
{
  for (guint i = 0; i < level->n_bottles; i++)
    if (water_rules_pouring_colour (level, i) == WATER_HIDDEN)
      {
        *bottle = i;
        *layer = level->rule == WATER_RULE_DRAIN ? 0 : level->bottles[i].height - 1;
        return TRUE;
      }
  return FALSE;
}

/* Whether the seen colours other than @except, and any number of further bottles, can take up
 * exactly so many hidden layers. Colours are judged one by one, as if each had all the bottles to
 * choose from, so a "no" is certain. */
static void
find_shares (const WaterTally *tally, guint except, gboolean possible[WATER_MAX_LIQUID + 1])
{
  for (guint n = 0; n <= tally->hidden; n++)
    possible[n] = water_tally_can_fill (tally, n);

  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    {
      if (colour == except || tally->layers[colour] == 0)
        continue;
      for (guint n = tally->hidden + 1; n-- > 0;)
        {
          gboolean found = FALSE;

          for (guint share = 0; share <= n && !found; share++)
            found =
                possible[n - share] && water_tally_can_fill (tally, tally->layers[colour] + share);
          possible[n] = found;
        }
    }
}

/* Colour 0 has no layers, and so stands for an unseen one. */
static gboolean
is_candidate (const WaterTally *tally, guint colour)
{
  gboolean others[WATER_MAX_LIQUID + 1];

  find_shares (tally, colour, others);
  for (guint share = 1; share <= tally->hidden; share++)
    if (others[tally->hidden - share] &&
        water_tally_can_fill (tally, tally->layers[colour] + share))
      return TRUE;
  return FALSE;
}

guint64
water_hidden_get_candidates (const WaterLevel *level)
{
  WaterTally tally;
  guint64 candidates = 0;

  water_tally_init (&tally, level);
  for (guint colour = 0; colour <= WATER_MAX_COLOURS; colour++)
    {
      guint twin = 0; /* the first colour with as many layers, which has the same answer */

      if (colour > 0 && tally.layers[colour] == 0)
        continue;
      while (tally.layers[twin] != tally.layers[colour])
        twin++;
      if (twin < colour ? (candidates >> twin & 1) != 0 : is_candidate (&tally, colour))
        candidates |= (guint64) 1 << colour;
    }
  return candidates;
}

guint
water_hidden_deduce (WaterLevel *level)
{
  guint n_hidden = water_level_count (level, WATER_HIDDEN);
  guint64 candidates = n_hidden > 0 ? water_hidden_get_candidates (level) : 0;
  WaterFilling filling = { { 0 } };

  /* Counts say nothing about places, so they force either every layer or none. */
  if (candidates == WATER_UNSEEN_COLOUR || __builtin_popcountll (candidates) != 1)
    return 0;

  memset (filling.colours, __builtin_ctzll (candidates), n_hidden);
  water_hidden_fill (level, &filling);
  return n_hidden;
}

/* The bottles that no colour has been promised yet, by capacity. */
typedef struct
{
  guint8 capacities[WATER_MAX_BOTTLES];
  guint length;
} Pool;

static guint
pool_take (Pool *pool, guint index)
{
  guint capacity = pool->capacities[index];

  pool->capacities[index] = pool->capacities[--pool->length];
  return capacity;
}

/* Mostly the smallest bottle that holds @layers, as the likeliest; otherwise any. */
static guint
pool_take_for (Pool *pool, guint layers, gboolean snug, SolventRandom *random)
{
  guint best = solvent_random_below (random, pool->length);

  for (guint i = 0; snug && i < pool->length; i++)
    if (pool->capacities[i] >= layers &&
        (pool->capacities[best] < layers || pool->capacities[i] < pool->capacities[best]))
      best = i;
  return pool_take (pool, best);
}

/* Promises bottles to the seen colours, and further ones to new colours, until the hidden layers
 * are used up. FALSE where that does not come out even. */
static gboolean
try_sample (const WaterLevel *level,
            const WaterTally *tally,
            guint boldness,
            SolventRandom *random,
            WaterFilling *filling)
{
  Pool pool = { .length = level->n_bottles };
  guint first = solvent_random_below (random, WATER_MAX_COLOURS);
  guint n = 0, unseen = 1;

  for (guint i = 0; i < level->n_bottles; i++)
    pool.capacities[i] = level->bottles[i].capacity;

  for (guint i = 0; i < WATER_MAX_COLOURS; i++)
    {
      guint colour = 1 + (first + i) % WATER_MAX_COLOURS;
      guint layers = tally->layers[colour], room = 0;

      while (room < layers && pool.length > 0)
        room += pool_take_for (&pool, layers - room,
                               solvent_random_below (random, SAMPLE_ATTEMPTS) >= boldness, random);
      if (room < layers || n + room - layers > tally->hidden)
        return FALSE;
      memset (filling->colours + n, (int) colour, room - layers);
      n += room - layers;
    }

  while (n < tally->hidden && pool.length > 0)
    {
      guint capacity = pool_take (&pool, solvent_random_below (random, pool.length));
      guint colour;

      if (n + capacity > tally->hidden)
        continue;
      while (unseen <= WATER_MAX_COLOURS && tally->layers[unseen] > 0)
        unseen++;
      colour = unseen <= WATER_MAX_COLOURS ? unseen++
                                           : 1 + solvent_random_below (random, WATER_MAX_COLOURS);
      memset (filling->colours + n, (int) colour, capacity);
      n += capacity;
    }
  return n == tally->hidden;
}

gboolean
water_hidden_sample (const WaterLevel *level, SolventRandom *random, WaterFilling *filling)
{
  WaterTally tally;

  water_tally_init (&tally, level);
  for (guint attempt = 0; attempt < SAMPLE_ATTEMPTS; attempt++)
    if (try_sample (level, &tally, attempt, random, filling))
      {
        water_tally_shuffle_colours (filling->colours, tally.hidden, random);
        return TRUE;
      }
  return FALSE;
}

void
water_hidden_fill (WaterLevel *level, const WaterFilling *filling)
{
  const WaterColour *next = filling->colours;

  for (guint i = 0; i < level->n_bottles; i++)
    for (guint j = 0; j < level->bottles[i].height; j++)
      if (level->bottles[i].layers[j] == WATER_HIDDEN)
        level->bottles[i].layers[j] = *next++;
}
