#include "core/water/planner/ways.h"

#include "core/water/planner/hidden.h"

#define BOUGHT_UNDOS 10 /* how far past the player's own undos to look, while layers are hidden */

static gboolean
hides (const WaterGame *game)
{
  WaterLevel position = water_undos_get_position (game, 0);

  return water_level_count (&position, WATER_HIDDEN) > 0;
}

double
water_ways_weigh (const WaterGame *game, guint n_back, SolventBudget *budget)
{
  WaterLevel start = game->start, position = water_undos_get_position (game, n_back);

  if (!hides (game))
    return WATER_CHANCE_SURE;
  water_hidden_deduce (&start);
  return water_chance_estimate (&start, &position, game->n_undos - MIN (n_back, game->n_undos),
                                budget);
}

static guint
choose_take_back (WaterGame game, const WaterPlan *plan, SolventBudget *budget)
{
  guint n_back = water_undos_choose (&game, plan, budget);

  game.n_undos += BOUGHT_UNDOS;
  return n_back > 0 ? n_back : water_undos_choose (&game, plan, budget);
}

static double
weigh_bottle (WaterGame game, const WaterExtraBottles *extra, SolventBudget *budget)
{
  if (!hides (&game))
    return extra->status == WATER_STATUS_SOLVED ? WATER_CHANCE_SURE : WATER_CHANCE_UNKNOWN;
  if (!water_level_add_bottles (&game.start, 1) || !water_level_add_bottles (&game.base, 1))
    return WATER_CHANCE_UNKNOWN;
  return water_ways_weigh (&game, 0, budget);
}

WaterWays
water_ways_find (const WaterGame *game,
                 const WaterPlan *plan,
                 const WaterExtraBottles *extra,
                 const WaterGame *retry,
                 SolventBudget *budget)
{
  WaterGame afresh = { retry->start, retry->start, .n_undos = retry->n_undos };
  WaterWays ways = WATER_WAYS_NONE;

  ways.chances[WATER_WAY_ADD_BOTTLES] = weigh_bottle (*game, extra, budget);
  if (!plan->restart)
    return ways;

  if (hides (&afresh) || plan->solution->status == WATER_STATUS_SOLVED)
    ways.chances[WATER_WAY_RESTART] = water_ways_weigh (&afresh, 0, budget);
  ways.take_back = hides (game)
                       ? choose_take_back (*game, plan, budget)
                       : water_undos_find_winnable (game, game->n_pours, &ways.is_fewest, budget);
  if (ways.take_back > 0)
    ways.chances[WATER_WAY_TAKE_BACK] = water_ways_weigh (game, ways.take_back, budget);
  return ways;
}
