/* A* with partial expansion. A path's cost is the moves made plus the bound, and never falls. The
 * search takes one cost at a time, and makes only the children that have exactly that cost; a node
 * with dearer children waits for their turn. So nothing dearer than the answer is ever stored, and
 * the first path to a state is a shortest one. Within a cost, the nearest to sorted go first.
 * Where the digger applies, positions that it finds lost go no further. */
#include "core/water/solver/astar.h"

#include "core/water/solver/choices.h"

#define CHECK_INTERVAL 1024
#define JUDGE_PATIENCE 20000 /* digs; then a position gets the benefit of the doubt */

void
water_astar_init (WaterAstar *self, const WaterLevel *level, SolventBudget *budget)
{
  WaterFormId start[WATER_MAX_STATE];

  *self = (WaterAstar){ .open = g_array_new (FALSE, FALSE, sizeof (guint32)) };
  water_space_init (&self->space, level, TRUE);
  water_store_init (&self->store, &self->space, budget);
  self->judge = water_digger_new (level, &self->space.forms.inventory, budget);
  self->cost = water_space_start (&self->space, start);
  for (guint i = 0; i < G_N_ELEMENTS (self->later); i++)
    self->later[i] = WATER_NO_NODE;
}

void
water_astar_clear (WaterAstar *self)
{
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

/* The next node to expand, moving on to a higher cost if need be. */
static guint32
take_node (WaterAstar *self, guint ceiling)
{
  for (guint idle = 0; idle <= WATER_MAX_WASTE && self->cost < ceiling; idle++)
    {
      guint32 *list;

      for (; self->lowest < self->open->len; self->lowest++)
        {
          list = &g_array_index (self->open, guint32, self->lowest);
          if (*list != WATER_NO_NODE)
            return pop (self, list);
        }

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
  const WaterNode *node = water_store_get (&self->store, index);
  guint waste = self->cost - node->depth - node->bound, next_waste = G_MAXUINT;
  guint n_steps = water_choices_list (&self->space, node->state, steps);

  if (!water_store_reserve (&self->store, n_steps))
    return FALSE;

  for (guint i = 0; i < n_steps; i++)
    if (steps[i].waste == waste)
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
  if (self->judge == NULL || node->depth + node->bound < self->cost)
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
  self->states = self->store.length;
  if (self->judge != NULL)
    self->states += water_digger_get_states (self->judge) / WATER_DIGS_PER_STATE;
}

WaterAstarResult
water_astar_run (WaterAstar *self, guint ceiling, guint64 max_states, GArray **moves)
{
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
      const WaterNode *node;
      if (index == WATER_NO_NODE)
        return WATER_ASTAR_EXHAUSTED;

      node = water_store_get (&self->store, index);
      if (node->bound == 0 && water_space_is_sorted (&self->space, node->state))
        {
          *moves = water_store_trace (&self->store, index);
          return WATER_ASTAR_FOUND;
        }

      if (!is_lost (self, node) && !expand (self, index))
        {
          water_store_clear (&self->store);
          g_clear_pointer (&self->judge, water_digger_free);
          return WATER_ASTAR_STOPPED;
        }

      count_states (self);
      if (count % CHECK_INTERVAL == 0 && !solvent_budget_check (self->store.budget, NULL))
        break;
    }
  return WATER_ASTAR_PAUSED;
}
