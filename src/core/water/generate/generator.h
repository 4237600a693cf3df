/* New levels. A recipe gives the same level on every platform, however fast the machine. */
#pragma once

#include "core/base/budget.h"
#include "core/water/rules/level.h"

/* Among deals of the same size and rule. */
typedef enum
{
  WATER_DIFFICULTY_EASY,
  WATER_DIFFICULTY_MEDIUM,
  WATER_DIFFICULTY_HARD,
} WaterDifficulty;

#define WATER_RECIPE_MIN_COLOURS 2
#define WATER_RECIPE_MIN_CAPACITY 2
#define WATER_RECIPE_MIN_EMPTY 1
#define WATER_RECIPE_MAX_EMPTY (WATER_MAX_BOTTLES - WATER_MAX_COLOURS)

typedef struct
{
  WaterRule rule;
  guint n_colours; /* each fills one bottle; up to WATER_MAX_COLOURS */
  guint capacity;  /* up to WATER_MAX_LAYERS */
  guint n_empty;
  WaterDifficulty difficulty;

  /* For water_deal(), which does more with what is dealt here. */
  guint appearances; /* a bit for each WaterAppearance */
  gboolean hidden;
  guint number;

  guint64 seed;
} WaterRecipe;

/* "easy", "medium" or "hard", as on the command line. */
gboolean water_generator_parse_difficulty (const char *name, WaterDifficulty *difficulty);

/* Deals a level that is proved solvable, in colours 1 to n_colours, with the empty bottles last.
 * Fails when cancelled or out of budget, rather than deal another level than the recipe's. */
gboolean water_generator_deal (const WaterRecipe *recipe,
                               WaterLevel *level,
                               SolventBudget *budget,
                               GError **error);

/* A plain shuffle of the recipe's size and seed, which may be unsolvable. */
void water_generator_shuffle (const WaterRecipe *recipe, WaterLevel *level);

typedef struct
{
  guint wins;     /* in a thousand games */
  guint progress; /* thousandths of the way to sorted, on average, when a game ends */
} WaterRating;

/* How a player fares who makes sensible pours at random and never looks ahead. */
WaterRating water_generator_rate (const WaterLevel *level);
