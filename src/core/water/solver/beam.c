/* Beam search. Of the states after each number of moves, only the most promising go on: those with
 * a low bound and, since most lines end in a jam, with the most freedom to pour. */
#include "water/solver/beam.h"

#include <stdlib.h>

#define CHECK_INTERVAL 256

typedef struct
{
  gint32 score; /* the lower the better */
  guint32 parent;
  WaterStep step;
} Candidate;

typedef struct
{
  WaterStore store;
  guint width;
  guint caution;
  guint ceiling;
  GPtrArray *rows; /* by moves made, a GArray of Candidates */
  WaterBeamResult result;
} Beam;

static const int P[] = { 64, 30, 30, 20, 0, 0 };
static int
score_state (const Beam *beam, const WaterFormId *state, guint bound)
{
  const WaterSpace *space = beam->store.space;
  int freedom = 0;

  for (guint i = 0; i < space->n_bottles; i++)
    {
      const WaterForm *form = &space->forms.all[state[i]];
      int cap = form->bottle.capacity;

      if (form->kind == WATER_FORM_EMPTY)
        freedom += P[0];
      else if (form->kind == WATER_FORM_MIXED)
        {
          int dug = form->room + form->offer;
          freedom +=
              P[1] * form->room / cap + P[2] * dug * dug / (cap * cap) +
              P[4] / (form->pieces - (space->forms.rule == WATER_RULE_BALL ? form->worth : 1) + 1);
        }
      else if (form->kind == WATER_FORM_LODGING)
        freedom += P[3];
      else if (form->kind == WATER_FORM_HOME || form->kind == WATER_FORM_PLAIN)
        freedom += P[5];
    }
  return (int) bound * 64 * 4 - freedom * (int) (2 << beam->caution);
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  return ((const Candidate *) a)->score - ((const Candidate *) b)->score;
}

static GArray *
get_row (Beam *beam, guint depth)
{
  while (beam->rows->len <= depth)
    g_ptr_array_add (beam->rows, g_array_new (FALSE, FALSE, sizeof (Candidate)));
  return g_ptr_array_index (beam->rows, depth);
}

static void
expand (Beam *beam, guint32 index)
{
  const WaterSpace *space = beam->store.space;
  const WaterNode *node = water_store_get (&beam->store, index);
  WaterStep steps[WATER_MAX_STEPS];
  guint n_steps;

  if (node->bound == 0 && water_space_is_sorted (space, node->state))
    {
      beam->result.moves = water_store_trace (&beam->store, index);
      return;
    }

  n_steps = water_space_list_steps (space, node->state, steps);
  for (guint i = 0; i < n_steps; i++)
    {
      guint cost = node->depth + node->bound + steps[i].waste;
      WaterFormId next[WATER_MAX_BOTTLES];
      Candidate candidate = { .parent = index, .step = steps[i] };
      int n_moves;

      if (cost >= beam->ceiling)
        continue;
      beam->result.states++;
      n_moves = water_space_take_step (space, node->state, steps[i], next);
      if (n_moves < 0)
        continue;
      candidate.score = score_state (beam, next, cost - node->depth - n_moves);
      g_array_append_val (get_row (beam, node->depth + n_moves), candidate);
    }
}

static void
advance (Beam *beam, guint depth)
{
  while (get_row (beam, depth)->len > 0)
    {
      g_autoptr (GArray) row = g_ptr_array_index (beam->rows, depth);
      guint kept = 0;

      g_ptr_array_index (beam->rows, depth) = g_array_new (FALSE, FALSE, sizeof (Candidate));
      g_array_sort (row, compare_candidates);
      for (guint i = 0; i < row->len && kept < beam->width; i++)
        {
          const Candidate *candidate = &g_array_index (row, Candidate, i);
          guint32 index;

          if (!water_store_reserve (&beam->store, 1) ||
              (i % CHECK_INTERVAL == 0 && !solvent_budget_check (beam->store.budget, NULL)))
            {
              beam->result.stopped = TRUE;
              return;
            }
          index = water_store_add_child (&beam->store, candidate->parent, candidate->step);
          if (index == WATER_NO_NODE)
            continue;
          kept++;
          expand (beam, index);
          if (beam->result.moves != NULL)
            return;
        }
    }
}

WaterBeamResult
water_beam_search (
    const WaterSpace *space, guint width, guint caution, guint ceiling, SolventBudget *budget)
{
  Beam beam = { .width = width,
                .caution = caution,
                .ceiling = ceiling,
                .rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref) };

  water_store_init (&beam.store, space, budget);
  beam.result.stopped = !water_store_reserve (&beam.store, 1);
  if (!beam.result.stopped)
    expand (&beam, water_store_add_start (&beam.store));
  for (guint depth = 0; depth < beam.rows->len && beam.result.moves == NULL && !beam.result.stopped;
       depth++)
    advance (&beam, depth);

  g_ptr_array_unref (beam.rows);
  water_store_clear (&beam.store);
  return beam.result;
}
