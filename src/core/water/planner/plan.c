/* Choosing which hidden layer to uncover next.
 *
 * The candidates are the shortest lines that uncover one, and the openings of solutions to sampled
 * fillings of the hidden layers. They race: each round solves what every line leaves under a few
 * more fillings, and drops the worse half. Samples only rank lines, which are legal whatever is
 * hidden; a verdict of "restart" or "unsolvable" never rests on them. */
#include "core/water/planner/plan.h"

#include "core/water/planner/hidden.h"
#include "core/water/planner/sample.h"
#include "core/water/planner/uncover.h"
#include "core/water/rules/rules.h"

#define SHORT_LINES 24
#define SHORT_LINE_STATES 2000
#define SAMPLED_LINES 4
#define FIRST_ROUND_SAMPLES 4
#define SAMPLE_DRAWS 4
#define LOSS_COST 1000 /* in moves */
#define PLAY_LEFT_CREDIT 30

typedef struct
{
  const WaterLevel *position;
  SolventBudget *budget;
  WaterSampler sampler;
} Planner;

typedef struct
{
  const WaterSolution *line;
  guint64 cost; /* summed over the fillings so far */
} Runner;

static void
play (WaterLevel *level, const WaterSolution *line)
{
  for (guint i = 0; i < line->n_moves; i++)
    water_rules_pour (level, line->moves[i]);
}

static gboolean
lines_equal (gconstpointer a, gconstpointer b)
{
  const WaterSolution *one = a, *other = b;

  return one->n_moves == other->n_moves &&
         memcmp (one->moves, other->moves, one->n_moves * sizeof (WaterMove)) == 0;
}

/* Adds the openings of solutions to sampled fillings, which reach layers too deep for breadth-first
 * search. */
static void
add_sampled_lines (Planner *planner, GPtrArray *lines)
{
  WaterFilling filling;

  for (guint i = 0; i < SAMPLED_LINES && water_sample_draw_winnable (&planner->sampler, &filling);
       i++)
    {
      g_autoptr (WaterSolution) solution =
          water_sample_solve (&planner->sampler, planner->position, &filling);
      g_autoptr (WaterSolution) line =
          solution != NULL ? water_uncover_cut (planner->position, solution) : NULL;

      if (line != NULL && !g_ptr_array_find_with_equal_func (lines, line, lines_equal, NULL))
        g_ptr_array_add (lines, g_steal_pointer (&line));
    }
}

static guint
measure_line (Planner *planner, const WaterSolution *line, const WaterFilling *filling)
{
  g_autoptr (WaterSolution) rest = NULL;
  WaterLevel end = *planner->position;

  play (&end, line);
  rest = water_sample_solve (&planner->sampler, &end, filling);
  if (rest != NULL && rest->status == WATER_STATUS_SOLVED)
    return line->n_moves + rest->n_moves;
  /* Among lost positions, prefer one whose proof took many states: it has more moves left, and so
   * more to uncover before the restart. */
  return line->n_moves + LOSS_COST -
         (rest != NULL ? PLAY_LEFT_CREDIT * g_bit_storage (rest->states) : 0);
}

static int
compare_runners (gconstpointer a, gconstpointer b)
{
  const Runner *one = a, *other = b;

  return (one->cost > other->cost) - (one->cost < other->cost);
}

static const WaterSolution *
race (Planner *planner, const GPtrArray *lines)
{
  g_autoptr (GArray) runners = g_array_new (FALSE, FALSE, sizeof (Runner));
  WaterFilling filling;

  for (guint i = 0; i < lines->len; i++)
    g_array_append_vals (runners, &(Runner){ g_ptr_array_index (lines, i) }, 1);

  for (guint samples = FIRST_ROUND_SAMPLES; runners->len > 1; samples += samples / 2)
    {
      for (guint i = 0; i < samples && water_sample_draw_winnable (&planner->sampler, &filling);
           i++)
        for (guint j = 0; j < runners->len; j++)
          {
            Runner *runner = &g_array_index (runners, Runner, j);

            runner->cost += measure_line (planner, runner->line, &filling);
          }
      g_array_sort (runners, compare_runners); /* stable, so ties keep the shorter line */
      g_array_set_size (runners, (runners->len + 1) / 2);
    }
  return g_array_index (runners, Runner, 0).line;
}

/* Draining pours onto tops that need not have shown, so the game may allow moves that we cannot. */
static gboolean
has_hidden_target (const WaterLevel *level)
{
  guint64 closed = water_rules_get_closed (level);

  for (guint i = 0; i < level->n_bottles; i++)
    if ((closed & WATER_BIT (i)) == 0 && level->bottles[i].height > 0 &&
        level->bottles[i].layers[level->bottles[i].height - 1] == WATER_HIDDEN)
      return TRUE;
  return FALSE;
}

static gboolean
hides_in_the_open (const WaterLevel *level)
{
  guint64 closed = water_rules_get_closed (level);

  for (guint i = 0; i < level->n_bottles; i++)
    if ((closed & WATER_BIT (i)) == 0 &&
        memchr (level->bottles[i].layers, WATER_HIDDEN, WATER_MAX_LAYERS) != NULL)
      return TRUE;
  return FALSE;
}

/* A hidden layer that finishes a bottle could lift an obstacle where we cannot tell. */
static gboolean
may_open_unseen (const WaterLevel *level)
{
  return water_rules_get_standing (level) != 0 && hides_in_the_open (level);
}

/* The first known colour from the spout inward, or WATER_EMPTY. */
static WaterColour
find_cover (WaterRule rule, WaterBottle bottle)
{
  while (bottle.height > 0 && bottle.layers[water_rules_find_spout (rule, &bottle)] == WATER_HIDDEN)
    water_rules_take (rule, &bottle, 1);
  return bottle.height > 0 ? bottle.layers[water_rules_find_spout (rule, &bottle)] : WATER_EMPTY;
}

/* WATER_EMPTY where @level has them all. */
static WaterColour
find_unseen_colour (const WaterLevel *level)
{
  WaterColour colour = WATER_MAX_COLOURS;

  while (colour != WATER_EMPTY && water_level_count (level, colour) > 0)
    colour--;
  return colour;
}

/* Where nothing can be uncovered, the layer that covers a hidden one never leaves. So the level is
 * lost unless each hidden layer has that layer's colour. A bottle that stays covered must be sorted
 * already. It gets a colour of its own, so that the goal does not count on it for another. */
static WaterSolution *
solve_without_uncovering (const WaterLevel *position, SolventBudget *budget, GError **error)
{
  WaterLevel level = *position;

  for (guint i = 0; i < level.n_bottles; i++)
    {
      WaterBottle *bottle = &level.bottles[i];
      WaterColour cover = find_cover (level.rule, *bottle);

      if (cover == WATER_EMPTY && bottle->height == bottle->capacity)
        cover = find_unseen_colour (&level);
      for (guint depth = 0; depth < bottle->height; depth++)
        {
          WaterColour *layer =
              &bottle->layers[level.rule == WATER_RULE_DRAIN ? depth : bottle->height - 1 - depth];

          if (*layer == WATER_HIDDEN)
            *layer = cover;
          cover = *layer;
        }
      if (cover == WATER_EMPTY)
        bottle->height = 0;
    }
  return water_solve_within (&level, (WaterEffort){ .any_solution = TRUE }, budget, error);
}

static WaterSolution *
choose_line (Planner *planner, GError **error)
{
  g_autoptr (GPtrArray) lines =
      g_ptr_array_new_with_free_func ((GDestroyNotify) water_solution_free);
  g_autoptr (WaterSolution) blind = NULL;
  g_autoptr (GError) stop = NULL;
  const WaterSolution *best = NULL;
  gboolean complete;

  complete = water_uncover_find (planner->position, SHORT_LINES, SHORT_LINE_STATES, lines,
                                 planner->budget);
  if (!complete)
    add_sampled_lines (planner, lines);
  if (!complete && lines->len == 0)
    complete = water_uncover_find (planner->position, 1, G_MAXUINT, lines, planner->budget);
  if (lines->len > 0)
    best = race (planner, lines);

  if (!solvent_budget_check (planner->budget, &stop) && stop->domain == G_IO_ERROR)
    {
      g_propagate_error (error, g_steal_pointer (&stop));
      return NULL;
    }
  if (best != NULL)
    return water_solution_new (WATER_STATUS_REVEAL, best->moves, best->n_moves);
  if (!complete)
    return water_solution_new (WATER_STATUS_LIMIT, NULL, 0);

  if (has_hidden_target (planner->position) || may_open_unseen (planner->position))
    return water_solution_new (WATER_STATUS_REVEAL, NULL, 0);
  blind = solve_without_uncovering (planner->position, planner->budget, error);
  if (blind == NULL)
    return NULL;
  if (blind->status != WATER_STATUS_SOLVED)
    return water_solution_new (blind->status, NULL, 0);
  /* That filling would win, but it is a guess, so the user is asked. A bottle that stays closed
   * cannot be seen into; there the rest is sorted first, and the game shows whether that wins. */
  return water_solution_new (WATER_STATUS_REVEAL, blind->moves,
                             hides_in_the_open (planner->position) ? 0 : blind->n_moves);
}

static WaterSolution *
plan_from (const WaterLevel *start,
           const WaterLevel *position,
           SolventBudget *budget,
           GError **error)
{
  Planner planner = { position, budget, { start, budget, SAMPLE_DRAWS } };
  WaterSolution *line;
  guint bottle, layer;

  if (water_hidden_get_candidates (position) == 0)
    return water_solution_new (WATER_STATUS_UNSOLVABLE, NULL, 0);
  if (water_hidden_find_exposed (position, &bottle, &layer))
    return water_solution_new (WATER_STATUS_REVEAL, NULL, 0);

  line = choose_line (&planner, error);
  if (line != NULL)
    line->states = planner.sampler.states;
  return line;
}

/* The layer that the plan uncovers or, failing that, any hidden one, in an open bottle if it can
 * be. */
static void
point_at_layer (WaterPlan *plan, WaterLevel level)
{
  guint64 closed = water_rules_get_closed (&level);
  gboolean found = FALSE;

  play (&level, plan->solution);
  if (water_hidden_find_exposed (&level, &plan->bottle, &plan->layer))
    return;

  for (guint i = 0; i < level.n_bottles; i++)
    for (guint j = 0; j < level.bottles[i].height; j++)
      if (level.bottles[i].layers[j] == WATER_HIDDEN &&
          (!found || (closed & WATER_BIT (i)) == 0 || i == plan->bottle))
        {
          found = TRUE;
          plan->bottle = i;
          plan->layer = j;
        }
}

static gboolean
is_dead_end (const WaterSolution *solution, const WaterLevel *position)
{
  guint bottle, layer;

  return solution->status == WATER_STATUS_UNSOLVABLE ||
         (solution->status == WATER_STATUS_REVEAL && solution->n_moves == 0 &&
          !water_hidden_find_exposed (position, &bottle, &layer));
}

WaterPlan *
water_plan (const WaterLevel *start,
            const WaterLevel *position,
            SolventBudget *budget,
            GError **error)
{
  g_autoptr (WaterPlan) plan = g_new0 (WaterPlan, 1);
  WaterLevel first = *start, now = *position;
  gboolean hiding, same_secrets;

  water_hidden_deduce (&first);
  water_hidden_deduce (&now);
  hiding = water_level_count (&now, WATER_HIDDEN) > 0;
  same_secrets = water_level_count (&now, WATER_HIDDEN) == water_level_count (&first, WATER_HIDDEN);

  plan->solution = hiding ? plan_from (same_secrets ? &first : &now, &now, budget, error)
                          : water_solve (&now, budget, error);
  if (plan->solution == NULL)
    return NULL;

  if (is_dead_end (plan->solution, &now) && memcmp (&first, &now, sizeof now) != 0)
    {
      WaterSolution *afresh = water_level_count (&first, WATER_HIDDEN) > 0
                                  ? plan_from (&first, &first, budget, error)
                                  : water_solve_within (&first, (WaterEffort){ 0 }, budget, error);

      if (afresh == NULL)
        return NULL;
      plan->restart = afresh->status != WATER_STATUS_UNSOLVABLE;
      water_solution_free (plan->solution);
      plan->solution = afresh;
    }

  if (plan->solution->status == WATER_STATUS_REVEAL)
    point_at_layer (plan, plan->restart ? first : now);
  return g_steal_pointer (&plan);
}

void
water_plan_free (WaterPlan *self)
{
  g_clear_pointer (&self->solution, water_solution_free);
  g_free (self);
}
