/* Beam search. Each step shifts a whole run, so each brings the level to a later stage, and of the
 * states at one stage only the most promising go on: those that have wasted fewest moves and, since
 * most lines end in a jam, that leave most freedom to pour. */
#include "core/water/solver/beam.h"

#include "core/water/solver/choices.h"
#include "core/water/solver/store.h"

#define CHECK_INTERVAL 64
#define ROW_SLACK 4          /* candidates to keep for each place, as many will be the same state */
#define BYTES_PER_WIDTH 1024 /* for the few rows that fill at once */

typedef struct
{
  gint32 score; /* the lower the better */
  guint32 parent;
  WaterStep step;
} Candidate;

typedef struct
{
  GArray *candidates; /* or NULL */
  gint32 cutoff;      /* no candidate with this score or worse would be kept */
} Row;

typedef struct
{
  WaterSpace space;
  WaterStore store;
  guint width;
  guint caution;
  guint ceiling;
  Row *rows; /* by stage, which counts down */
  WaterBeamResult result;
} Beam;

typedef struct
{
  guint stage;
  int freedom;
} Outlook;

/* How free a state is to pour, in 256ths of a move when least cautious. The weights were fitted to
 * random deals. */
static int
measure_freedom (const WaterForm *form)
{
  int capacity = form->bottle.capacity, dug = form->room + form->run;

  if (form->kind == WATER_FORM_EMPTY)
    return 64;
  if (form->kind == WATER_FORM_PLAIN)
    return 32;
  return 32 * (form->room * capacity + dug * dug) / (capacity * capacity);
}

/* The stage falls when a run leaves another colour, when a bottle is emptied, and when a colour
 * moves to a bottle that it can fill. */
static Outlook
assess (const WaterSpace *space, const WaterFormId *state)
{
  Outlook outlook = { 0 };

  for (guint i = 0; i < space->n_bottles; i++)
    {
      const WaterForm *form = &space->forms.all[state[i]];

      outlook.freedom += measure_freedom (form);
      if (form->kind != WATER_FORM_EMPTY)
        outlook.stage += 3 * (form->runs - 1) + 1 + (form->worth == 0);
    }
  return outlook;
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  return ((const Candidate *) a)->score - ((const Candidate *) b)->score;
}

static void
add_candidate (const Beam *beam, Row *row, Candidate candidate)
{
  guint most = ROW_SLACK * beam->width;

  if (row->candidates == NULL)
    *row = (Row){ g_array_new (FALSE, FALSE, sizeof (Candidate)), G_MAXINT32 };
  if (candidate.score >= row->cutoff)
    return;

  g_array_append_val (row->candidates, candidate);
  if (row->candidates->len == 2 * most)
    {
      g_array_sort (row->candidates, compare_candidates);
      row->cutoff = g_array_index (row->candidates, Candidate, most).score;
      g_array_set_size (row->candidates, most);
    }
}

static void
expand (Beam *beam, guint32 index, guint stage)
{
  const WaterSpace *space = &beam->space;
  const WaterNode *node = water_store_get (&beam->store, index);
  WaterStep steps[WATER_MAX_STEPS];
  guint n_steps = water_choices_list (space, node->state, steps);

  if (node->bound == 0 && water_space_is_sorted (space, node->state))
    {
      beam->result.moves = water_store_trace (&beam->store, index);
      return;
    }

  for (guint i = 0; i < n_steps; i++)
    {
      WaterStep step = { steps[i].from, steps[i].to, WATER_STEP_WHOLE, steps[i].waste };
      WaterColour colour = space->forms.all[node->state[step.from]].gives;
      WaterFormId next[WATER_MAX_STATE];
      int n_moves = water_space_take_step (space, node->state, step, next);
      Outlook outlook;
      guint cost;

      beam->result.states++;
      if (n_moves < 0)
        continue;
      if (n_moves > 1)
        step.waste = n_moves + water_space_measure_colour (space, next, colour) -
                     water_space_measure_colour (space, node->state, colour);
      cost = node->depth + node->bound + step.waste;
      outlook = assess (space, next);
      if (cost < beam->ceiling && outlook.stage < stage)
        add_candidate (
            beam, &beam->rows[outlook.stage],
            (Candidate){ (int) cost * 256 - (outlook.freedom << 2 * beam->caution), index, step });
    }
}

static void
advance (Beam *beam, guint stage)
{
  g_autoptr (GArray) candidates = g_steal_pointer (&beam->rows[stage].candidates);
  WaterBeamResult *result = &beam->result;

  if (candidates == NULL)
    return;

  g_array_sort (candidates, compare_candidates);
  for (guint i = 0, kept = 0;
       i < candidates->len && kept < beam->width && result->moves == NULL && !result->stopped; i++)
    {
      const Candidate *candidate = &g_array_index (candidates, Candidate, i);
      guint32 index;

      result->stopped =
          !water_store_reserve (&beam->store, 1) ||
          (i % CHECK_INTERVAL == 0 && !solvent_budget_check (beam->store.budget, NULL));
      if (result->stopped)
        return;
      index = water_store_add_child (&beam->store, candidate->parent, candidate->step);
      if (index != WATER_NO_NODE)
        {
          kept++;
          expand (beam, index, stage);
        }
    }
}

WaterBeamResult
water_beam_search (
    const WaterLevel *level, guint width, guint caution, guint ceiling, SolventBudget *budget)
{
  Beam beam = { .width = width, .caution = caution, .ceiling = ceiling };
  gsize row_bytes = (gsize) width * BYTES_PER_WIDTH;
  guint stage;

  if (!solvent_budget_reserve (budget, row_bytes, NULL))
    return (WaterBeamResult){ .stopped = TRUE };

  water_space_init (&beam.space, level, FALSE);
  water_store_init (&beam.store, &beam.space, budget);
  stage = assess (&beam.space, beam.space.forms.start).stage;
  beam.rows = g_new0 (Row, stage);

  beam.result.stopped = !water_store_reserve (&beam.store, 1);
  if (!beam.result.stopped)
    expand (&beam, water_store_add_start (&beam.store), stage);
  while (stage-- > 0)
    advance (&beam, stage);

  g_free (beam.rows);
  water_store_clear (&beam.store);
  water_space_clear (&beam.space);
  solvent_budget_release (budget, row_bytes);
  return beam.result;
}
