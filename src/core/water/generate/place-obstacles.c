/* Each obstacle is tried in random places until the level can still be won with it there. */
#include "core/water/generate/place-obstacles.h"

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/water/rules/rules.h"
#include "core/water/solver/solve.h"

#include <glib/gi18n.h>

#define TRIES_PER_SIZE 40
#define MAX_BOTTLES_ADDED 3 /* for one obstacle */
#define TRY_STATES 20000
#define MAX_BAG_NUMBER 3

static guint
pick (SolventRandom *random, guint64 set)
{
  for (guint skipped = solvent_random_below (random, __builtin_popcountll (set)); skipped > 0;
       skipped--)
    set &= set - 1;
  return __builtin_ctzll (set);
}

/* The bottles that no obstacle lies on, and that are @empty or not. */
static guint64
find_bare (const WaterLevel *level, gboolean empty)
{
  guint64 bare = 0;

  for (guint i = 0; i < level->n_bottles; i++)
    bare |= (guint64) ((level->bottles[i].height == 0) == empty) << i;
  for (guint i = 0; i < level->n_obstacles; i++)
    bare &= ~level->obstacles[i].bottles;
  return bare;
}

/* A fixed or tagged bottle is useful only if it starts empty. */
static gboolean
needs_empty_bottle (WaterAppearance appearance)
{
  return water_obstacle_new (appearance, 0).kind != WATER_OBSTACLE_CLOSED;
}

/* FALSE where no bottle is left for it. One empty bottle always stays bare. */
static gboolean
make_up (const WaterLevel *level,
         WaterAppearance appearance,
         SolventRandom *random,
         WaterObstacle *obstacle)
{
  guint64 filled = find_bare (level, FALSE), empty = find_bare (level, TRUE);
  guint64 places = needs_empty_bottle (appearance) ? empty & (empty - 1) : filled;
  guint64 all = level->n_bottles < 64 ? WATER_BIT (level->n_bottles) - 1 : G_MAXUINT64;
  const WaterBottle *other;
  guint place;

  if (places == 0 || filled == 0)
    return FALSE;
  place = pick (random, places);
  other = &level->bottles[pick (random, filled)];
  *obstacle = water_obstacle_new (appearance, WATER_BIT (place));

  if (appearance == WATER_APPEARANCE_CURTAIN)
    obstacle->until_colour = other->layers[solvent_random_below (random, other->height)];
  else if (appearance == WATER_APPEARANCE_TAG)
    obstacle->colour = other->layers[solvent_random_below (random, other->height)];
  else if (appearance == WATER_APPEARANCE_WRAPPED)
    obstacle->until_bottles = (obstacle->bottles << 1 | obstacle->bottles >> 1) & all;
  else if (appearance == WATER_APPEARANCE_BAG)
    obstacle->until_colours = 1 + solvent_random_below (random, MAX_BAG_NUMBER);
  else if (appearance == WATER_APPEARANCE_BOX)
    {
      obstacle->key_bottle = other - level->bottles;
      obstacle->key_layer = solvent_random_below (random, other->height - 1);
    }
  else if (appearance == WATER_APPEARANCE_ICE)
    {
      /* The ice holds the first empty bottle, and the filled one beside it, which waits for that.
       */
      obstacle->bottles = (empty & ~places) | WATER_BIT (63 - __builtin_clzll (filled));
      obstacle->until_bottles = obstacle->bottles;
    }
  return TRUE;
}

static gboolean
add_one (WaterLevel *level,
         WaterAppearance appearance,
         SolventRandom *random,
         SolventBudget *budget,
         GError **error)
{
  WaterEffort effort = { .any_solution = TRUE, .max_states = TRY_STATES };

  for (guint added = 0; added <= MAX_BOTTLES_ADDED; added++)
    {
      if (added > 0 && !water_level_add_bottles (level, 1))
        break;
      for (guint i = 0; i < TRIES_PER_SIZE; i++)
        {
          g_autoptr (WaterSolution) solution = NULL;
          WaterLevel tried = *level;

          if (!make_up (level, appearance, random, &tried.obstacles[tried.n_obstacles++]))
            break;
          solution = water_solve_within (&tried, effort, budget, error);
          if (solution == NULL || !solvent_budget_check (budget, error))
            return FALSE;
          if (solution->status == WATER_STATUS_SOLVED)
            {
              *level = tried;
              return TRUE;
            }
        }
    }
  return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                            _ ("No place was found for every obstacle that leaves the level "
                               "solvable. Try fewer obstacles, another size or another seed"));
}

gboolean
water_place_obstacles_add (
    WaterLevel *level, guint appearances, guint64 seed, SolventBudget *budget, GError **error)
{
  SolventRandom random = { ~seed };

  if (level->rule == WATER_RULE_DRAIN && (appearances & WATER_BIT (WATER_APPEARANCE_BOX)))
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("Bottles that drain cannot hold a key"));
  WATER_FOR_EACH (appearance, appearances)
    if (!add_one (level, appearance, &random, budget, error))
      return FALSE;
  return TRUE;
}
