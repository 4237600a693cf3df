/* Three searches take turns, in rounds that double in length, until the best solution meets the
 * lower bound:
 *
 * - digger.c plays a much smaller game. Where it applies, it decides whether the level is solvable
 *   and, for water, gives a bound that its own solution nearly always meets. It knows nothing of
 *   obstacles or whole pours, so with those its solution counts only if it happens to be legal.
 * - astar.c is A* on the real game, for all that is left.
 * - beam.c finds good solutions to levels that are too large for either, and the ending of the
 *   best one is solved again as a level of its own.
 *
 * Turns are measured in states, so the clock only ever decides when to stop. */
#include "core/water/solver/solve.h"

#include "core/water/rules/rules.h"
#include "core/water/solver/astar.h"
#include "core/water/solver/beam.h"
#include "core/water/solver/pours.h"

#define FIRST_QUOTA 4096
#define HEAD_START 8192 /* the last quota with which A* runs alone */
#define LAST_QUOTA (1 << 20)
#define ORDERS_PER_ROUND 6
#define ORDER_PATIENCE 50000 /* digs */
#define POURINGS_PER_ORDER 3
#define MAX_RESTRAINT 4
#define FIRST_WIDTH 8
#define FIRST_ENDING 600
#define LAST_ENDING 980

typedef struct
{
  const WaterLevel *level;
  WaterEffort effort;
  SolventBudget *budget;
  gboolean in_public; /* whether to report and offer */

  GArray *best; /* WaterMoves, or NULL */
  guint lower_bound;
  gboolean unsolvable;
  gboolean news; /* since the last offer */
  guint64 states;
  guint n_rounds;

  WaterDigger *digger; /* NULL where it does not apply, or has no more to give */
  gboolean digging_decides;
  guint waste;  /* the least that it has not ruled out */
  gboolean dug; /* it has found an order */
  gboolean waste_suffices;
  guint variation;

  WaterAstar *astar; /* made when first needed */
  gboolean astar_stopped;

  guint n_beams;
  guint64 beam_states;
  gboolean beam_stopped;

  gboolean is_ending; /* of another solver's solution */
  guint ending;       /* the thousandths of the best solution to solve again */
} Solver;

static WaterSolution *solve (Solver *self, GError **error);

static guint
get_ceiling (const Solver *self)
{
  return self->best != NULL ? self->best->len : G_MAXUINT16;
}

static gboolean
is_finished (const Solver *self)
{
  return self->unsolvable || get_ceiling (self) <= self->lower_bound ||
         (self->best != NULL && self->effort.any_solution);
}

static gboolean
is_solution (const Solver *self, const GArray *moves)
{
  return water_rules_is_solution (self->level, (const WaterMove *) moves->data, moves->len);
}

/* Takes @moves. */
static void
consider (Solver *self, GArray *moves)
{
  if (moves->len >= get_ceiling (self))
    {
      g_array_unref (moves);
      return;
    }
  g_clear_pointer (&self->best, g_array_unref);
  self->best = moves;
  self->news = TRUE;
}

static void
raise_bound (Solver *self, guint bound)
{
  self->news |= bound > self->lower_bound;
  self->lower_bound = MAX (self->lower_bound, bound);
}

static WaterDigResult
dig (Solver *self, guint waste, guint variation, guint64 quota)
{
  guint64 before = water_digger_get_states (self->digger);
  WaterDigOrder order;
  WaterDigResult result = water_digger_search (self->digger, waste, variation, quota, &order);

  self->states += water_digger_get_states (self->digger) - before;
  self->unsolvable = result == WATER_DIG_IMPOSSIBLE && waste == WATER_ANY_WASTE;
  if (result == WATER_DIG_STOPPED)
    g_clear_pointer (&self->digger, water_digger_free);
  if (result == WATER_DIG_FOUND)
    for (guint i = 0;
         i < (waste == WATER_ANY_WASTE ? 1 : POURINGS_PER_ORDER) && !is_finished (self); i++)
      {
        g_autoptr (GArray) moves = water_pours_from_digs (self->level, &order, i * (variation + 1));

        if (self->digging_decides || is_solution (self, moves))
          consider (self, g_steal_pointer (&moves));
      }
  self->dug |= result == WATER_DIG_FOUND;
  return result;
}

static void
take_digging_turn (Solver *self, guint64 quota)
{
  if (self->best == NULL && !self->dug)
    dig (self, WATER_ANY_WASTE, self->variation++, quota);

  /* Under the ball rule most wasted moves are balls that move twice. The digger does not count
   * those, so it gives no useful bound. */
  if (self->level->rule == WATER_RULE_BALL || self->effort.any_solution)
    {
      if (self->best != NULL || self->dug)
        g_clear_pointer (&self->digger, water_digger_free);
      return;
    }

  while (self->digger != NULL && !is_finished (self) && !self->waste_suffices)
    {
      WaterDigResult result = dig (self, self->waste, 0, quota);

      self->waste_suffices = result == WATER_DIG_FOUND;
      if (result != WATER_DIG_IMPOSSIBLE)
        break;
      raise_bound (self, water_digger_get_bound (self->digger) + ++self->waste);
    }

  if (self->waste_suffices && !self->digging_decides)
    g_clear_pointer (&self->digger, water_digger_free);

  /* The order found needs split pours. Another may not, but once A* has grown large it is likelier
   * that all do, and A* needs the memory. */
  if (self->astar != NULL && self->astar->states > LAST_QUOTA / 2)
    g_clear_pointer (&self->digger, water_digger_free);
  for (guint i = 0;
       i < ORDERS_PER_ROUND && self->digger != NULL && self->waste_suffices && !is_finished (self);
       i++)
    dig (self, self->waste, ++self->variation, MIN (quota, ORDER_PATIENCE));
}

static void
take_proving_turn (Solver *self, guint64 quota)
{
  GArray *moves = NULL;
  WaterAstarResult result;
  guint64 before;

  if (self->astar == NULL)
    {
      self->astar = g_new (WaterAstar, 1);
      water_astar_init (self->astar, self->level, self->budget);
    }
  before = self->astar->states;
  result = water_astar_run (self->astar, get_ceiling (self), before + quota, &moves);

  self->states += self->astar->states - before;
  self->astar_stopped = result == WATER_ASTAR_STOPPED;
  if (result == WATER_ASTAR_FOUND)
    consider (self, moves);
  if (result != WATER_ASTAR_EXHAUSTED)
    raise_bound (self, self->astar->cost);
  else if (self->best != NULL)
    raise_bound (self, self->best->len);
  else
    self->unsolvable = TRUE;
}

/* No one degree of caution suits every level, so each width tries several. */
static void
take_beam_turn (Solver *self)
{
  guint width = FIRST_WIDTH << self->n_beams / WATER_BEAM_CAUTIONS;
  WaterBeamResult result = water_beam_search (
      self->level, width, self->n_beams % WATER_BEAM_CAUTIONS, get_ceiling (self), self->budget);

  self->n_beams++;
  self->states += result.states;
  self->beam_states += result.states;
  self->beam_stopped = result.stopped;
  if (result.moves != NULL)
    consider (self, result.moves);
}

/* The opening is where room is short and solutions are rare. What follows is a smaller and looser
 * level, often easy to solve much better; while that pays, go further back. */
static void
take_ending_turn (Solver *self, guint64 quota)
{
  guint n_kept = self->best->len - self->best->len * self->ending / 1000;
  const WaterMove *moves = (const WaterMove *) self->best->data;
  WaterLevel position = *self->level;
  g_autoptr (WaterSolution) ending = NULL;
  gboolean better;

  for (guint i = 0; i < n_kept; i++)
    water_rules_pour (&position, moves[i]);
  ending = solve (&(Solver){ &position, { .max_states = quota }, self->budget, .is_ending = TRUE },
                  NULL);
  if (ending == NULL)
    return;

  self->states += ending->states;
  better = ending->status == WATER_STATUS_SOLVED && n_kept + ending->n_moves < self->best->len;
  if (better || ending->shortest)
    self->ending += (1000 - self->ending) / 3;
  else if (ending->status != WATER_STATUS_SOLVED)
    self->ending -= (1000 - self->ending) / 4;
  self->ending = CLAMP (self->ending, FIRST_ENDING, LAST_ENDING);

  if (better)
    {
      g_array_set_size (self->best, n_kept);
      g_array_append_vals (self->best, ending->moves, ending->n_moves);
      self->news = TRUE;
    }
}

static WaterSolution *
make_solution (const Solver *self)
{
  WaterSolution *solution;

  /* The searches use their own form of the game, so the solution is replayed under the real rules.
   */
  g_return_val_if_fail (self->best == NULL || is_solution (self, self->best),
                        water_solution_new (WATER_STATUS_LIMIT, NULL, 0));

  if (self->best != NULL)
    solution = water_solution_new (WATER_STATUS_SOLVED, (const WaterMove *) self->best->data,
                                   self->best->len);
  else
    solution = water_solution_new (self->unsolvable ? WATER_STATUS_UNSOLVABLE : WATER_STATUS_LIMIT,
                                   NULL, 0);
  solution->shortest = get_ceiling (self) <= self->lower_bound;
  solution->lower_bound = self->unsolvable ? 0 : self->lower_bound;
  solution->states = self->states;
  solution->n_rounds = self->n_rounds;
  return solution;
}

/* Tells the budget how things stand, and returns whether there is reason and means to go on. */
static gboolean
go_on (Solver *self)
{
  if (is_finished (self))
    return FALSE;

  if (self->in_public)
    solvent_budget_report (self->budget, -1, self->states);
  if (self->in_public && self->news && self->best != NULL)
    solvent_budget_offer (self->budget, make_solution (self), (GDestroyNotify) water_solution_free);
  self->news = FALSE;

  return (self->effort.max_states == 0 || self->states < self->effort.max_states) &&
         solvent_budget_check (self->budget, NULL);
}

static guint64
limit_quota (const Solver *self, guint64 quota)
{
  return self->effort.max_states > 0 ? MIN (quota, self->effort.max_states - self->states) : quota;
}

static void
take_turns (Solver *self)
{
  guint64 beam_share = 0;
  guint restraint = 1; /* the inexact searches get less while they find nothing better */

  for (guint64 quota = FIRST_QUOTA; go_on (self); quota = MIN (2 * quota, LAST_QUOTA))
    {
      guint ceiling = get_ceiling (self);

      self->n_rounds++;
      if (self->digger != NULL)
        take_digging_turn (self, limit_quota (self, WATER_DIGS_PER_STATE * quota));
      if (!go_on (self))
        return;

      /* While the digger is still at work, A* would only do the same more slowly. */
      if (self->digger == NULL || self->waste_suffices || !self->digging_decides)
        take_proving_turn (self, limit_quota (self, quota));

      if (self->best != NULL && !self->is_ending && quota > FIRST_QUOTA && go_on (self))
        take_ending_turn (self, limit_quota (self, quota >> restraint));

      /* A* settles most levels of a phone's size in its first few turns, and a beam only delays it.
       * A caller that counts states may have none to spare for that. */
      if (!self->in_public || quota > HEAD_START)
        beam_share += self->best != NULL ? quota >> restraint : 2 * quota;
      while (!self->beam_stopped && (self->astar_stopped || self->beam_states < beam_share) &&
             go_on (self))
        take_beam_turn (self);
      if (self->astar_stopped)
        return;
      restraint = get_ceiling (self) < ceiling ? 1 : MIN (restraint + 1, MAX_RESTRAINT);
    }
}

static WaterSolution *
solve (Solver *self, GError **error)
{
  g_autoptr (GError) stop = NULL;
  WaterSolution *solution = NULL;
  WaterInventory inventory;

  water_inventory_init (&inventory, self->level);
  g_return_val_if_fail (inventory.hidden == 0, NULL);

  if (water_rules_is_sorted (self->level))
    self->best = g_array_new (FALSE, FALSE, sizeof (WaterMove));
  else if (!water_inventory_may_fit (&inventory))
    self->unsolvable = TRUE;
  else
    self->digger = water_digger_new (self->level, &inventory, self->budget);
  if (self->digger != NULL)
    raise_bound (self, water_digger_get_bound (self->digger));

  self->digging_decides = water_inventory_has_only (&inventory, WATER_DIGGING_DECIDES);
  self->ending = FIRST_ENDING;
  take_turns (self);

  if (solvent_budget_check (self->budget, &stop) || stop->domain != G_IO_ERROR)
    solution = make_solution (self);
  else
    g_propagate_error (error, g_steal_pointer (&stop));

  g_clear_pointer (&self->best, g_array_unref);
  g_clear_pointer (&self->digger, water_digger_free);
  if (self->astar != NULL)
    water_astar_clear (self->astar);
  g_free (self->astar);
  return solution;
}

WaterSolution *
water_solve (const WaterLevel *level, SolventBudget *budget, GError **error)
{
  return solve (&(Solver){ .level = level, .budget = budget, .in_public = TRUE }, error);
}

WaterSolution *
water_solve_within (const WaterLevel *level,
                    WaterEffort effort,
                    SolventBudget *budget,
                    GError **error)
{
  return solve (&(Solver){ level, effort, budget }, error);
}
