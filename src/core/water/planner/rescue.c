/* Extra bottles and moves to take back are both found by searching a sequence of levels for the
 * first that can be won. Every later one can be won too: a further bottle never hurts while the
 * goal stays the same, and whatever leads to a winnable position is winnable. So bisection works.
 * The levels next to that turning point are the hardest to decide, and one of them must not use up
 * the budget while an easy neighbour would give a useful answer, so the effort grows by rounds. */
#include "core/water/planner/rescue.h"

#include "core/water/rules/rules.h"

#define FIRST_EFFORT 20000
#define EFFORT_GROWTH 8
#define LAST_EFFORT ((guint64) 1 << 27) /* more states than fit in memory */
#define SMALL_BOTTLE_EFFORT 300000

/* The count of extra bottles is only a help, so it may not delay the verdict for long. */
#define EXTRA_SECONDS 5

typedef void (*GetLevel) (gconstpointer data, guint index, WaterLevel *level);

typedef struct
{
  guint lost; /* every level before this one is proved lost */
  guint won;  /* the first that is known to be winnable, or the length of the row */
} Turn;

static gboolean
find_turn (GetLevel get_level,
           gconstpointer data,
           guint length,
           Turn *turn,
           SolventBudget *budget,
           GError **error)
{
  WaterEffort effort = { .any_solution = TRUE, .max_states = FIRST_EFFORT };

  *turn = (Turn){ 0, length };
  for (; turn->lost < turn->won && effort.max_states < LAST_EFFORT;
       effort.max_states *= EFFORT_GROWTH)
    {
      guint first = turn->lost;

      for (guint from = first; from < turn->won;)
        {
          /* The turn is usually near the front, so gallop before bisecting. */
          guint index = from + MIN (from - first, (turn->won - from) / 2);
          g_autoptr (WaterSolution) solution = NULL;
          WaterLevel level;

          get_level (data, index, &level);
          solution = water_solve_within (&level, effort, budget, error);
          if (solution == NULL)
            return FALSE;

          if (solution->status == WATER_STATUS_SOLVED)
            turn->won = index;
          else
            from = index + 1;
          if (solution->status == WATER_STATUS_UNSOLVABLE)
            turn->lost = index + 1;
        }
      if (solvent_budget_get_seconds_left (budget) <= 0)
        break;
    }
  return TRUE;
}

static void
get_with_bottles (gconstpointer data, guint index, WaterLevel *level)
{
  *level = *(const WaterLevel *) data;
  water_level_add_bottles (level, index);
}

static gboolean
try_small_bottle (WaterLevel level, gboolean *does, SolventBudget *budget, GError **error)
{
  WaterEffort effort = { .any_solution = TRUE, .max_states = SMALL_BOTTLE_EFFORT };
  g_autoptr (WaterSolution) solution = NULL;

  if (!water_level_add_bottle (&level, 1))
    return TRUE;
  solution = water_solve_within (&level, effort, budget, error);
  *does = solution != NULL && solution->status == WATER_STATUS_SOLVED;
  return solution != NULL;
}

/* How many of the levels with 0, 1, 2... more bottles have the goal of @level. A
 * further bottle may give the last colour one of its size, and from then on all must gather. */
static guint
count_same_goal (WaterLevel level)
{
  gboolean gathers = water_rules_must_gather (&level);
  guint count = 1;

  while (water_level_add_bottles (&level, 1) && water_rules_must_gather (&level) == gathers)
    count++;
  return count;
}

gboolean
water_rescue_count_bottles (const WaterLevel *level,
                            WaterExtraBottles *extra,
                            SolventBudget *budget,
                            GError **error)
{
  guint length = WATER_MAX_BOTTLES - level->n_bottles + 1, same_goal = count_same_goal (*level);
  gboolean small = FALSE;
  Turn turn;

  /* With mixed sizes, it may do where no number of usual bottles would. */
  if (!try_small_bottle (*level, &small, budget, error) ||
      !find_turn (get_with_bottles, level, same_goal, &turn, budget, error))
    return FALSE;

  if (turn.won == same_goal && same_goal < length)
    {
      WaterLevel larger;
      Turn later;

      get_with_bottles (level, same_goal, &larger);
      if (!find_turn (get_with_bottles, &larger, length - same_goal, &later, budget, error))
        return FALSE;
      turn.won += later.won;
      turn.lost += turn.lost == same_goal ? later.lost : 0;
    }

  if (turn.won < length)
    *extra = (WaterExtraBottles){ WATER_STATUS_SOLVED, turn.won, turn.lost == turn.won };
  else if (turn.lost == length)
    *extra = (WaterExtraBottles){ WATER_STATUS_UNSOLVABLE };
  else
    *extra = (WaterExtraBottles){ WATER_STATUS_LIMIT };
  extra->small = small && turn.won > 0;
  return TRUE;
}

WaterPlan *
water_rescue_plan (const WaterLevel *start,
                   const WaterLevel *position,
                   WaterExtraBottles *extra,
                   SolventBudget *budget,
                   GError **error)
{
  WaterPlan *plan = water_plan (start, position, budget, error);

  *extra = (WaterExtraBottles){ WATER_STATUS_LIMIT };
  if (plan == NULL || plan->solution->status != WATER_STATUS_UNSOLVABLE ||
      water_level_count (position, WATER_HIDDEN) > 0)
    return plan;

  /* A verdict of unsolvable has no moves to copy. */
  solvent_budget_offer (budget, g_memdup2 (plan->solution, sizeof (WaterSolution)),
                        (GDestroyNotify) water_solution_free);
  solvent_budget_set_time_limit (budget,
                                 MIN (solvent_budget_get_seconds_left (budget), EXTRA_SECONDS));
  water_rescue_count_bottles (position, extra, budget, NULL);
  return plan;
}

static void
get_earlier (gconstpointer data, guint index, WaterLevel *level)
{
  *level = *((const WaterLevel *) data - index);
}

gboolean
water_rescue_find_last_winnable (const WaterLevel *positions,
                                 guint n_positions,
                                 WaterLastWinnable *winnable,
                                 SolventBudget *budget,
                                 GError **error)
{
  Turn turn;

  g_return_val_if_fail (n_positions > 0, FALSE);

  if (!find_turn (get_earlier, &positions[n_positions - 1], n_positions, &turn, budget, error))
    return FALSE;

  if (turn.won == 0)
    winnable->status = WATER_STATUS_SOLVED;
  else
    winnable->status = turn.lost > 0 ? WATER_STATUS_UNSOLVABLE : WATER_STATUS_LIMIT;
  winnable->index = (int) (n_positions - turn.won) - 1;
  winnable->last = turn.lost == turn.won;
  return TRUE;
}
