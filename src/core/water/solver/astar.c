/* A* with partial expansion. A path's cost is the moves made plus the bound, and never falls. The
 * search takes one cost at a time, and makes only the children that have exactly that cost; a node
 * with dearer children waits for their turn. So nothing dearer than the answer is ever stored, and
 * the first path to a state is a shortest one. Within a cost, the nearest to sorted go first.
 * Where the digger applies, positions that it finds lost go no further.
 *
 * Where homing.c applies, a node is screened before it is expanded, and waits for the cost that it
 * is shown to need. Then a longer path may get to a state first, so a shorter one replaces it. */
#include "core/water/solver/astar.h"

#include "core/water/solver/choices.h"
#include "core/water/solver/homing.h"

#define CHECK_INTERVAL 1024
#define STATES_PER_PLACE                                                                           \
  128                     /* in a batch, so that a short search still goes straight to its goal */
#define SCREEN_FROM 20000 /* nodes; a shorter search is quicker without */
#define JUDGE_PATIENCE 20000 /* digs; then a position gets the benefit of the doubt */

void
water_astar_init (WaterAstar *self, const WaterLevel *level, SolventBudget *budget)
{
  WaterFormId start[WATER_MAX_STATE];

  *self = (WaterAstar){ .open = g_array_new (FALSE, FALSE, sizeof (guint32)) };
  water_space_init (&self->space, level, TRUE);
  water_store_init (&self->store, &self->space, budget);
  self->judge = water_digger_new (level, &self->space.forms.inventory, budget);
  if (water_inventory_has_only (&self->space.forms.inventory, WATER_HOMING_HOLDS_FOR))
    self->screen = water_screen_new (&self->space, g_get_num_processors ());
  self->screen_from = SCREEN_FROM;
  self->store.takes_shorter = self->screen != NULL;
  self->cost = water_space_start (&self->space, start);
  for (guint i = 0; i < G_N_ELEMENTS (self->later); i++)
    self->later[i] = WATER_NO_NODE;
}

void
water_astar_clear (WaterAstar *self)
{
  g_clear_pointer (&self->screen, water_screen_free);
  water_store_clear (&self->store);
  g_clear_pointer (&self->judge, water_digger_free);
  water_space_clear (&self->space);
  g_array_unref (self->open);
}

static void
push (WaterAstar *self, guint32 *list, guint32 index)
{
  water_store_get (&self->store, index)->next = *list;
  *list = index;
}

static guint32
pop (WaterAstar *self, guint32 *list)
{
  guint32 index = *list;

  *list = water_store_get (&self->store, index)->next;
  return index;
}

static void
open_node (WaterAstar *self, guint32 index)
{
  guint bound = water_store_get (&self->store, index)->bound;

  while (self->open->len <= bound)
    g_array_append_vals (self->open, &(guint32){ WATER_NO_NODE }, 1);
  push (self, &g_array_index (self->open, guint32, bound), index);
  self->lowest = MIN (self->lowest, bound);
}

static guint32 *
get_later (WaterAstar *self, guint cost)
{
  return &self->later[cost % G_N_ELEMENTS (self->later)];
}

static guint32
take_open_node (WaterAstar *self)
{
  for (; self->lowest < self->open->len; self->lowest++)
    {
      guint32 *list = &g_array_index (self->open, guint32, self->lowest);

      if (*list != WATER_NO_NODE)
        return pop (self, list);
    }
  return WATER_NO_NODE;
}

/* The next node to expand, moving on to a higher cost if need be. */
static guint32
take_node (WaterAstar *self, guint ceiling)
{
  for (guint idle = 0; idle <= WATER_MAX_WASTE && self->cost < ceiling; idle++)
    {
      guint32 index = take_open_node (self), *list;

      if (index != WATER_NO_NODE)
        return index;
      list = get_later (self, ++self->cost);
      while (*list != WATER_NO_NODE && self->cost < ceiling)
        open_node (self, pop (self, list));
    }
  return WATER_NO_NODE;
}

static gboolean
expand (WaterAstar *self, guint32 index)
{
  WaterStep steps[WATER_MAX_STEPS];
  WaterNode *node = water_store_get (&self->store, index);
  guint waste = self->cost - node->depth - node->bound, next_waste = G_MAXUINT;
  guint least = node->expanded ? waste : 0;
  guint n_steps = water_choices_list (&self->space, node->state, steps);

  node->expanded = TRUE;
  if (!water_store_reserve (&self->store, n_steps))
    return FALSE;

  for (guint i = 0; i < n_steps; i++)
    if (steps[i].waste >= least && steps[i].waste <= waste)
      {
        guint32 child = water_store_add_child (&self->store, index, steps[i]);

        if (child != WATER_NO_NODE)
          open_node (self, child);
      }
    else if (steps[i].waste > waste)
      next_waste = MIN (next_waste, steps[i].waste);

  if (next_waste != G_MAXUINT)
    push (self, get_later (self, self->cost + next_waste - waste), index);
  return TRUE;
}

static gboolean
is_lost (WaterAstar *self, const WaterNode *node)
{
  const WaterSpace *space = &self->space;
  guint8 tops[WATER_MAX_BOTTLES] = { 0 };

  /* A node that is being expanded again, at a higher cost, was judged the first time. */
  if (self->judge == NULL || node->expanded)
    return FALSE;

  for (guint i = 0; i < space->n_bottles; i++)
    {
      const WaterForm *form = &space->forms.all[node->state[i]];

      if (form->kind == WATER_FORM_MIXED)
        tops[form->origin] = form->runs - 1;
    }
  return water_digger_judge (self->judge, tops, JUDGE_PATIENCE) == WATER_DIG_IMPOSSIBLE;
}

static void
count_states (WaterAstar *self)
{
  self->states = self->store.length + self->screen_work / WATER_HOMING_WORK_PER_STATE;
  if (self->judge != NULL)
    self->states += water_digger_get_states (self->judge) / WATER_DIGS_PER_STATE;
}

/* Deals with one node at the present cost. WATER_ASTAR_PAUSED means that the search goes on. */
static WaterAstarResult
visit (WaterAstar *self, guint32 index, GArray **moves)
{
  const WaterNode *node = water_store_get (&self->store, index);

  if (node->bound == 0 && water_space_is_sorted (&self->space, node->state))
    {
      *moves = water_store_trace (&self->store, index);
      return WATER_ASTAR_FOUND;
    }
  if (node->outdone || is_lost (self, node) || expand (self, index))
    return WATER_ASTAR_PAUSED;

  water_store_clear (&self->store);
  g_clear_pointer (&self->judge, water_digger_free);
  return WATER_ASTAR_STOPPED;
}

/* Screens the node @first together with those that are next in line, and visits the ones that
 * pass. How many depends only on how far the search has come, never on the number of threads. */
static WaterAstarResult
visit_batch (WaterAstar *self, guint32 first, GArray **moves)
{
  guint32 batch[WATER_SCREEN_MAX_NODES];
  guint most = MIN (self->store.length / STATES_PER_PLACE, G_N_ELEMENTS (batch)), length = 1;
  WaterAstarResult result = WATER_ASTAR_PAUSED;

  batch[0] = first;
  while (length < most && (batch[length] = take_open_node (self)) != WATER_NO_NODE)
    length++;
  for (guint i = 0; i < length; i++)
    water_screen_add (self->screen, water_store_get (&self->store, batch[i]));
  water_screen_begin (self->screen, self->cost);

  for (guint i = 0; i < length && result == WATER_ASTAR_PAUSED; i++)
    {
      guint cost = water_screen_get_cost (self->screen, i);

      if (cost <= self->cost)
        result = visit (self, batch[i], moves);
      else
        push (self, get_later (self, MIN (cost, self->cost + WATER_MAX_WASTE)), batch[i]);
    }
  self->screen_work += water_screen_end (self->screen);
  return result;
}

WaterAstarResult
water_astar_run (WaterAstar *self, guint ceiling, guint64 max_states, GArray **moves)
{
  WaterAstarResult result = WATER_ASTAR_PAUSED;

  if (self->states == 0)
    {
      if (!water_store_reserve (&self->store, 1))
        return WATER_ASTAR_STOPPED;
      open_node (self, water_store_add_start (&self->store));
      self->states = 1;
    }

  for (guint count = 1; self->states < max_states || self->cost >= ceiling; count++)
    {
      guint32 index = take_node (self, ceiling);
      gboolean screened = self->screen != NULL && self->store.length >= self->screen_from;

      if (index == WATER_NO_NODE)
        return WATER_ASTAR_EXHAUSTED;
      result = screened ? visit_batch (self, index, moves) : visit (self, index, moves);
      if (result != WATER_ASTAR_PAUSED)
        break;

      count_states (self);
      if ((screened || count % CHECK_INTERVAL == 0) &&
          !solvent_budget_check (self->store.budget, NULL))
        break;
    }
  return result;
}
