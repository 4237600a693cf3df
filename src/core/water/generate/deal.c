#include "core/water/generate/deal.h"

#include "core/base/random.h"
#include "core/water/generate/place-obstacles.h"
#include "core/water/rules/rules.h"

#define MAX_DEALS 12

#define FIRST_COLOURS 3
#define LAST_COLOURS 14
#define LEVELS_PER_COLOUR 3
#define FIRST_HIDDEN 5 /* and every so many from there */
#define FIRST_OBSTACLE 8
#define LEVELS_PER_OBSTACLE 3

/* Hides all but the layer that pours next and, under the drain rule, the top one, which is poured
 * onto. */
static void
hide (WaterDocument *document)
{
  WaterLevel *level = &document->level;
  guint64 closed = water_rules_get_closed (level);

  memcpy (document->deal.secrets, level->bottles, sizeof document->deal.secrets);
  for (guint i = 0; i < level->n_bottles; i++)
    for (guint j = 0; j < level->bottles[i].height; j++)
      if ((closed & WATER_BIT (i)) ||
          (j + 1 < level->bottles[i].height &&
           j != water_rules_find_spout (level->rule, &level->bottles[i])))
        level->bottles[i].layers[j] = WATER_HIDDEN;
}

/* Some deals have no place for one obstacle beside another, whatever room is added. */
static gboolean
deal_with_obstacles (WaterRecipe recipe, WaterLevel *level, SolventBudget *budget, GError **error)
{
  SolventRandom seeds = { recipe.seed };

  for (guint deal = 1; water_generator_deal (&recipe, level, budget, error); deal++)
    {
      if (water_place_obstacles_add (level, recipe.appearances, recipe.seed, budget,
                                     deal < MAX_DEALS ? NULL : error))
        return TRUE;
      if (deal == MAX_DEALS)
        break;
      recipe.seed = solvent_random_next (&seeds);
    }
  return FALSE;
}

WaterDocument *
water_deal (const WaterRecipe *recipe, SolventBudget *budget, GError **error)
{
  WaterDocument *document;
  WaterLevel level;

  if (!deal_with_obstacles (*recipe, &level, budget, error))
    return NULL;

  document = water_document_new (&level);
  document->deal.number = recipe->number;
  if (recipe->hidden)
    hide (document);
  return document;
}

/* Numbered levels bring in each kind of obstacle by itself. Once all have been seen, they come in
 * pairs. */
static guint
choose_appearances (guint number)
{
  guint turn = (number - FIRST_OBSTACLE) / LEVELS_PER_OBSTACLE;

  if (number < FIRST_OBSTACLE)
    return 0;
  if (turn < WATER_N_APPEARANCES)
    return (number - FIRST_OBSTACLE) % LEVELS_PER_OBSTACLE < 2 ? WATER_BIT (turn) : 0;
  return WATER_BIT (number % WATER_N_APPEARANCES) |
         WATER_BIT (number / WATER_N_APPEARANCES % WATER_N_APPEARANCES);
}

WaterRecipe
water_deal_get_numbered (guint number)
{
  return (WaterRecipe){
    .rule = WATER_RULE_WATER,
    .n_colours = MIN (FIRST_COLOURS + number / LEVELS_PER_COLOUR, LAST_COLOURS),
    .capacity = 4,
    .n_empty = 2,
    .difficulty = number % LEVELS_PER_COLOUR,
    .seed = number,
    .appearances = choose_appearances (number),
    .hidden = number % FIRST_HIDDEN == 0,
    .number = number,
  };
}

gboolean
water_deal_brings_obstacle (guint number, WaterAppearance *appearance)
{
  for (*appearance = 0; *appearance < WATER_N_APPEARANCES; ++*appearance)
    if (number == FIRST_OBSTACLE + *appearance * LEVELS_PER_OBSTACLE)
      return TRUE;
  return FALSE;
}

gboolean
water_deal_brings_hidden_layers (guint number)
{
  return number == FIRST_HIDDEN;
}
