#include "core/water/planner/sample.h"

#include "core/water/rules/inventory.h"

#define SAMPLE_ATTEMPTS 200
#define SAMPLE_STATES 5000     /* for one search under one filling */
#define SAMPLER_STATES 3000000 /* for them all */
#define EMPTY_ODDS 4 /* against a covered bottle being empty, where the counts leave that open */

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
 * are used up, or could be air. FALSE where that does not come out even. */
static gboolean
try_sample (const WaterLevel *level,
            const WaterInventory *inventory,
            guint boldness,
            SolventRandom *random,
            WaterFilling *filling,
            guint *n_liquid)
{
  Pool pool = { .length = level->n_bottles };
  guint first = solvent_random_below (random, WATER_MAX_COLOURS);
  guint n = 0, unseen = 1;

  for (guint i = 0; i < level->n_bottles; i++)
    pool.capacities[i] = level->bottles[i].capacity;

  for (guint i = 0; i < WATER_MAX_COLOURS; i++)
    {
      guint colour = 1 + (first + i) % WATER_MAX_COLOURS;
      guint layers = inventory->layers[colour], room = 0;

      while (room < layers && pool.length > 0)
        room += pool_take_for (&pool, layers - room,
                               solvent_random_below (random, SAMPLE_ATTEMPTS) >= boldness, random);
      if (room < layers || n + room - layers > inventory->hidden)
        return FALSE;
      memset (filling->colours + n, (int) colour, room - layers);
      n += room - layers;
    }

  while (n < inventory->hidden && pool.length > 0)
    {
      guint capacity = pool_take (&pool, solvent_random_below (random, pool.length));
      guint colour;

      if (n + capacity > inventory->hidden)
        continue;
      if (inventory->hidden - n <= inventory->covered &&
          solvent_random_below (random, EMPTY_ODDS) == 0)
        break;
      while (unseen <= WATER_MAX_COLOURS && inventory->layers[unseen] > 0)
        unseen++;
      colour = unseen <= WATER_MAX_COLOURS ? unseen++
                                           : 1 + solvent_random_below (random, WATER_MAX_COLOURS);
      memset (filling->colours + n, (int) colour, capacity);
      n += capacity;
    }
  *n_liquid = n;
  return inventory->hidden - n <= inventory->covered;
}

/* Takes @air off the tops of the covered bottles, as whole bottles where it can. */
static void
share_air (const WaterLevel *level, guint air, SolventRandom *random, guint8 *air_in)
{
  guint64 covered = water_level_find_covered (level);

  while (air > 0)
    {
      guint bottle = solvent_random_below (random, level->n_bottles);
      guint room = level->bottles[bottle].height - air_in[bottle];
      guint share = (covered & WATER_BIT (bottle)) == 0 ? 0 : room <= air ? room : 1;

      air_in[bottle] += share;
      air -= share;
    }
}

gboolean
water_sample_draw (const WaterLevel *level, SolventRandom *random, WaterFilling *filling)
{
  guint8 air_in[WATER_MAX_BOTTLES] = { 0 };
  guint attempt = 0, n_liquid, taken = 0, n = 0;
  WaterFilling liquid;
  WaterInventory inventory;

  water_inventory_init (&inventory, level);
  while (!try_sample (level, &inventory, attempt, random, &liquid, &n_liquid))
    if (++attempt == SAMPLE_ATTEMPTS)
      return FALSE;
  water_inventory_shuffle_colours (liquid.colours, n_liquid, random);
  share_air (level, inventory.hidden - n_liquid, random, air_in);

  for (guint i = 0; i < level->n_bottles; i++)
    for (guint j = 0; j < level->bottles[i].height; j++)
      if (level->bottles[i].layers[j] == WATER_HIDDEN)
        filling->colours[n++] =
            j + air_in[i] < level->bottles[i].height ? liquid.colours[taken++] : WATER_EMPTY;
  return TRUE;
}

WaterSolution *
water_sample_solve (WaterSampler *sampler, const WaterLevel *level, const WaterFilling *filling)
{
  WaterEffort effort = { .any_solution = TRUE, .max_states = SAMPLE_STATES };
  WaterLevel filled = *level;
  WaterSolution *solution;

  water_hidden_fill (&filled, filling);
  solution = water_solve_within (&filled, effort, sampler->budget, NULL);
  if (solution != NULL)
    sampler->states += solution->states;
  return solution;
}

gboolean
water_sample_draw_winnable (WaterSampler *sampler, WaterFilling *filling)
{
  for (guint i = 0; i < sampler->n_draws; i++)
    {
      g_autoptr (WaterSolution) solution = NULL;

      if (sampler->states > SAMPLER_STATES || !solvent_budget_check (sampler->budget, NULL) ||
          !water_sample_draw (sampler->start, &sampler->random, filling))
        return FALSE;
      solution = water_sample_solve (sampler, sampler->start, filling);
      if (solution == NULL || solution->status != WATER_STATUS_UNSOLVABLE)
        break;
    }
  return TRUE;
}
