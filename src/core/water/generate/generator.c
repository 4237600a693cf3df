/* Deal several solvable levels, measure each by letting a careless player try it, and keep the
 * easiest, the middle one or the hardest. All is whole numbers and counted work, never the clock.
 */
#include "core/water/generate/generator.h"

#include "core/water/rules/inventory.h"
#include "core/water/rules/rules.h"
#include "core/water/solver/solve.h"

#define CANDIDATES 15
#define GAMES 100
#define DEAL_STATES 40000     /* to show that one deal is solvable */
#define DEAL_BYTES (64 << 20) /* ample for that many */
#define PATIENCE_STATES 200000
#define PATIENCE_DEALS 400
#define HALVES 1

gboolean
water_generator_parse_difficulty (const char *name, WaterDifficulty *difficulty)
{
  static const char *const names[] = {
    [WATER_DIFFICULTY_EASY] = "easy",
    [WATER_DIFFICULTY_MEDIUM] = "medium",
    [WATER_DIFFICULTY_HARD] = "hard",
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (name, names[i]))
      {
        *difficulty = i;
        return TRUE;
      }
  return FALSE;
}

/* The runs of one colour that lie on another. */
static guint
count_borders (const WaterLevel *level)
{
  guint borders = 0;

  for (guint i = 0; i < level->n_bottles; i++)
    for (guint j = 1; j < level->bottles[i].height; j++)
      borders += level->bottles[i].layers[j] != level->bottles[i].layers[j - 1];
  return borders;
}

/* Picks one of the pours that carry a whole run onto its own colour or, where there is none, one
 * that takes a run off another colour into an empty bottle. */
static gboolean
pick_pour (const WaterLevel *level, SolventRandom *random, WaterMove *move)
{
  WaterMove pours[2][WATER_MAX_BOTTLES * WATER_MAX_BOTTLES];
  guint64 takers[WATER_MAX_COLOURS + 1] = { 0 };
  guint n_pours[2] = { 0 }, kind;

  for (guint i = 0; i < level->n_bottles; i++)
    takers[level->bottles[i].layers[MAX (level->bottles[i].height, 1) - 1]] |= (guint64) 1 << i;

  for (guint from = 0; from < level->n_bottles; from++)
    {
      const WaterBottle *source = &level->bottles[from];
      WaterColour colour = water_rules_pouring_colour (level, from);
      guint run = water_rules_measure_run (level->rule, source);

      if (colour == WATER_EMPTY)
        continue;
      for (guint64 rest = takers[colour] | (run < source->height ? takers[WATER_EMPTY] : 0);
           rest != 0; rest &= rest - 1)
        {
          guint to = __builtin_ctzll (rest);

          kind = level->bottles[to].height == 0;
          if (water_rules_measure_pour (level, (WaterMove){ from, to }) == run)
            pours[kind][n_pours[kind]++] = (WaterMove){ from, to };
        }
    }

  kind = n_pours[0] == 0;
  if (n_pours[kind] == 0)
    return FALSE;
  *move = pours[kind][solvent_random_below (random, n_pours[kind])];
  return TRUE;
}

WaterRating
water_generator_rate (const WaterLevel *level)
{
  SolventRandom random = { 0 };
  guint borders = count_borders (level), borders_left = 0, wins = 0;

  for (guint i = 0; i < GAMES; i++)
    {
      WaterLevel game = *level;
      WaterMove move;

      /* A run of balls moved one by one ends where a pour would. Each pour removes a border or
       * empties a bottle, so the game ends. */
      if (game.rule == WATER_RULE_BALL)
        game.rule = WATER_RULE_WATER;
      while (pick_pour (&game, &random, &move))
        water_rules_pour (&game, move);
      wins += water_rules_is_sorted (&game);
      borders_left += count_borders (&game);
    }
  return (WaterRating){ 1000 * wins / GAMES,
                        1000 - 1000 * borders_left / MAX (GAMES * borders, 1) };
}

/* Cuts each colour into @n_pieces of nearly equal length, and shuffles pieces of the same length.
 * Fewer pieces make a deal likelier to be solvable. HALVES keeps lower and upper halves apart, so
 * that the colours form rings, which one empty bottle always unwinds. */
static void
deal (const WaterRecipe *recipe, guint n_pieces, SolventRandom *random, WaterLevel *level)
{
  guint n_cuts = MAX (n_pieces, 2);
  guint n_long = n_pieces == HALVES ? 1 : recipe->capacity % n_pieces;

  *level = (WaterLevel){ recipe->rule, recipe->n_colours + recipe->n_empty };
  for (guint i = 0; i < level->n_bottles; i++)
    level->bottles[i].capacity = recipe->capacity;

  for (guint extra = 2; extra-- > 0;)
    {
      guint length = (recipe->capacity + extra * (n_cuts - 1)) / n_cuts;
      guint n = recipe->n_colours * (extra > 0 ? n_long : n_cuts - n_long);
      WaterColour pieces[WATER_MAX_LIQUID];

      for (guint i = 0; i < n; i++)
        pieces[i] = 1 + i % recipe->n_colours;
      water_inventory_shuffle_colours (pieces, n, random);
      for (guint i = 0; i < n; i++)
        {
          WaterBottle *bottle = &level->bottles[i % recipe->n_colours];

          memset (bottle->layers + bottle->height, pieces[i], length);
          bottle->height += length;
        }
    }
}

void
water_generator_shuffle (const WaterRecipe *recipe, WaterLevel *level)
{
  SolventRandom random = { recipe->seed };

  deal (recipe, recipe->capacity, &random, level);
}

static gboolean
has_sorted_bottle (const WaterLevel *level)
{
  for (guint i = 0; i < level->n_bottles; i++)
    {
      const WaterBottle *bottle = &level->bottles[i];

      if (bottle->height > 0 &&
          memcmp (bottle->layers, bottle->layers + 1, bottle->height - 1) == 0)
        return TRUE;
    }
  return FALSE;
}

typedef struct
{
  WaterLevel level;
  guint ease;
} Candidate;

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  return (int) ((const Candidate *) b)->ease - (int) ((const Candidate *) a)->ease;
}

gboolean
water_generator_deal (const WaterRecipe *recipe,
                      WaterLevel *level,
                      SolventBudget *budget,
                      GError **error)
{
  WaterEffort effort = { .any_solution = TRUE, .max_states = DEAL_STATES };
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  SolventRandom random = { recipe->seed };
  guint n_pieces = recipe->capacity, failures = 0;
  guint64 states = 0, wasted = 0;

  g_return_val_if_fail (
      recipe->n_colours >= WATER_RECIPE_MIN_COLOURS && recipe->n_colours <= WATER_MAX_COLOURS &&
          recipe->capacity >= WATER_RECIPE_MIN_CAPACITY && recipe->capacity <= WATER_MAX_LAYERS &&
          recipe->n_empty >= WATER_RECIPE_MIN_EMPTY && recipe->n_empty <= WATER_RECIPE_MAX_EMPTY,
      FALSE);

  /* Reserves the memory first, since a search that ran short of it would be mistaken for a deal
   * that is too hard. */
  if (!solvent_budget_reserve (budget, DEAL_BYTES, error))
    return FALSE;
  solvent_budget_release (budget, DEAL_BYTES);

  while (candidates->len < CANDIDATES)
    {
      g_autoptr (WaterSolution) solution = NULL;
      Candidate candidate;

      deal (recipe, n_pieces, &random, &candidate.level);
      if (has_sorted_bottle (&candidate.level))
        continue;
      solution = water_solve_within (&candidate.level, effort, budget, error);
      if (solution == NULL || !solvent_budget_check (budget, error))
        return FALSE;
      states += solution->states;

      if (solution->status == WATER_STATUS_SOLVED)
        {
          WaterRating rating = water_generator_rate (&candidate.level);

          candidate.ease = rating.wins + rating.progress;
          g_array_append_val (candidates, candidate);
          failures = wasted = 0;
        }
      else if (n_pieces > HALVES &&
               (++failures > PATIENCE_DEALS || (wasted += solution->states) > PATIENCE_STATES))
        {
          n_pieces -= MAX (n_pieces / 4, 1);
          failures = wasted = 0;
        }
      solvent_budget_report (budget, (double) candidates->len / CANDIDATES, states);
    }

  g_array_sort (candidates, compare_candidates);
  *level = g_array_index (candidates, Candidate,
                          (CANDIDATES - 1) * recipe->difficulty / WATER_DIFFICULTY_HARD)
               .level;
  return TRUE;
}
