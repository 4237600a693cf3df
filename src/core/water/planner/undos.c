/* What a move uncovers stays known when the move is taken back. So each time that a layer shows,
 * the present position is weighed against the best line from each earlier one that the undos reach,
 * less a price for the undos spent. One rule then covers both uses: a look under a layer is taken
 * back where it shows a poor colour, and a dead end is left as soon as it is recognised. The price
 * is a share of the line's worth, so any hope at all is worth more than a lost position. */
#include "core/water/planner/undos.h"

#include "core/water/planner/chance.h"
#include "core/water/planner/hidden.h"
#include "core/water/rules/rules.h"

/* A line must be better by this share to be worth all the undos. */
#define PRICE_OF_ALL 1.0
/* The weight of what could be won, against what the greedy player wins. */
#define FORESIGHT 0.5
#define MAX_REACH 20 /* moves back, while layers are hidden */

WaterLevel
water_undos_get_position (const WaterGame *game, guint n_back)
{
  WaterLevel position = game->base;

  for (guint i = 0; i + n_back < game->n_pours; i++)
    water_rules_pour_part (&position, game->pours[i].move, game->pours[i].amount);
  water_hidden_deduce (&position);
  return position;
}

guint
water_undos_find_winnable (const WaterGame *game,
                           guint reach,
                           gboolean *is_fewest,
                           SolventBudget *budget)
{
  g_autofree WaterLevel *line = g_new (WaterLevel, reach + 1);
  const WaterPour *pours = game->pours + game->n_pours - reach;
  WaterLastWinnable winnable;

  line[0] = water_undos_get_position (game, reach);
  for (guint i = 0; i < reach; i++)
    {
      line[i + 1] = line[i];
      water_rules_pour_part (&line[i + 1], pours[i].move, pours[i].amount);
    }
  if (!water_rescue_find_last_winnable (line, reach + 1, &winnable, budget, NULL))
    return 0;
  if (is_fewest != NULL)
    *is_fewest = winnable.last;
  return winnable.index >= 0 ? reach - winnable.index : 0;
}

static double
weigh (WaterShares shares)
{
  return FORESIGHT * shares.winnable + (1 - FORESIGHT) * shares.won;
}

/* The worth of the plan from @position, which has these @shares itself. An earlier position always
 * looks better than a later, as it has more choices left, so the plan's own moves are made first.
 */
static double
weigh_plan (const WaterLevel *start, WaterLevel position, WaterShares shares, SolventBudget *budget)
{
  g_autoptr (WaterPlan) plan = water_plan (start, &position, budget, NULL);

  if (plan == NULL || plan->restart || plan->solution->status != WATER_STATUS_REVEAL)
    return 0;
  for (guint i = 0; i < plan->solution->n_moves; i++)
    water_rules_pour (&position, plan->solution->moves[i]);
  return MAX (weigh (water_chance_sample (start, &position, budget)), shares.winnable / 100);
}

static guint
choose_by_samples (const WaterGame *game, guint reach, gboolean is_lost, SolventBudget *budget)
{
  WaterLevel start = game->start, position = water_undos_get_position (game, 0);
  WaterShares later = { TRUE };
  guint best = 0;
  double best_worth;

  water_hidden_deduce (&start);
  if (!is_lost)
    later = water_chance_sample (&start, &position, budget);
  best_worth = weigh (later);

  for (guint n_back = 1; later.known && n_back <= reach; n_back++)
    {
      double price = 1 + PRICE_OF_ALL * n_back / game->n_undos, worth;
      WaterShares shares;

      if (best_worth * price >= 1)
        break;
      position = water_undos_get_position (game, n_back);
      shares = water_chance_sample (&start, &position, budget);
      /* A move that lost nothing is no place to turn off. */
      if (shares.winnable > later.winnable && shares.winnable > best_worth * price &&
          (worth = weigh_plan (&start, position, shares, budget) / price) > best_worth)
        {
          best = n_back;
          best_worth = worth;
        }
      later = shares;
    }
  return best;
}

guint
water_undos_choose (const WaterGame *game, const WaterPlan *plan, SolventBudget *budget)
{
  WaterLevel position = water_undos_get_position (game, 0);
  guint reach = MIN (game->n_undos, game->n_pours);
  /* Without moves, the plan is waiting for a colour. */
  gboolean uncovers = plan->solution->status == WATER_STATUS_REVEAL && plan->solution->n_moves > 0;

  if (reach == 0 || (!plan->restart && !uncovers))
    return 0;
  if (water_level_count (&position, WATER_HIDDEN) == 0)
    return water_undos_find_winnable (game, reach, NULL, budget);
  return choose_by_samples (game, MIN (reach, MAX_REACH), plan->restart, budget);
}

/* water_plan() would offer solutions to the budget as if they began at the present position. */
static WaterPlan *
plan_earlier (const WaterGame *game, guint n_back, SolventBudget *budget, GError **error)
{
  WaterLevel position = water_undos_get_position (game, n_back);
  WaterPlan plan = { NULL };

  if (water_level_count (&position, WATER_HIDDEN) > 0)
    return water_plan (&game->start, &position, budget, error);
  plan.solution = water_solve_within (&position, (WaterEffort){ 0 }, budget, error);
  return plan.solution != NULL ? g_memdup2 (&plan, sizeof plan) : NULL;
}

WaterPlan *
water_undos_plan (const WaterGame *game,
                  WaterExtraBottles *extra,
                  SolventBudget *budget,
                  GError **error)
{
  WaterLevel position = water_undos_get_position (game, 0);
  g_autoptr (WaterPlan) plan = water_rescue_plan (&game->start, &position, extra, budget, error);
  g_autoptr (WaterPlan) earlier = NULL;
  guint n_back;

  if (plan == NULL)
    return NULL;
  if ((n_back = water_undos_choose (game, plan, budget)) == 0)
    return g_steal_pointer (&plan);

  if ((earlier = plan_earlier (game, n_back, budget, error)) == NULL)
    return NULL;
  if (earlier->restart || earlier->solution->status == WATER_STATUS_LIMIT)
    return g_steal_pointer (&plan);
  earlier->take_back = n_back;
  return g_steal_pointer (&earlier);
}
