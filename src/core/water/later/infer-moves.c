#include "core/water/later/infer-moves.h"

#include "core/water/document/play.h"
#include "core/water/rules/rules.h"

#define SLIP_STATES 400        /* to look for a few moves from each position on the line played */
#define MAX_SLIP_POSITIONS 200 /* the latest ones */

/* Whether @position still has in place all that has never moved in @goal. */
static gboolean
may_lead_to (const WaterLevel *position, const WaterLevel *goal)
{
  for (guint i = 0; i < goal->n_bottles; i++)
    if (memcmp (position->bottles[i].layers, goal->bottles[i].layers,
                water_retrace_count_unmoved (goal->rule, &goal->bottles[i])) != 0)
      return FALSE;
  return TRUE;
}

static WaterRetrace *
find_way (const WaterLevel *position,
          const WaterLevel *goal,
          guint max_states,
          SolventBudget *budget)
{
  g_autofree WaterRetraceTask *task = g_new0 (WaterRetraceTask, 1);

  task->from = *position;
  task->to = *goal;
  task->max_states = max_states;
  memcpy (task->known, position->bottles, sizeof task->known);
  return water_retrace (task, budget);
}

static gboolean
is_at (const WaterDocument *document, const WaterLevel *goal)
{
  WaterLevel position;

  return water_play_get_position (document, &position) == document->played.n_pours &&
         memcmp (position.bottles, goal->bottles, sizeof position.bottles) == 0 &&
         (water_rules_get_standing (&position) & ~water_rules_get_standing (goal)) == 0;
}

/* Takes @way from the position after @n_kept moves, if that does lead to @goal. */
static gboolean
take_way (WaterDocument *document, guint n_kept, const WaterRetrace *way, const WaterLevel *goal)
{
  g_autoptr (WaterDocument) tried = water_document_copy (document);

  if (!way->reached || n_kept + way->pours->len > WATER_MAX_POURS)
    return FALSE;
  for (tried->played.n_pours = n_kept; tried->played.n_pours < n_kept + way->pours->len;
       tried->played.n_pours++)
    tried->played.pours[tried->played.n_pours] =
        g_array_index (way->pours, WaterPour, tried->played.n_pours - n_kept);
  if (!is_at (tried, goal))
    return FALSE;
  document->played.n_pours = tried->played.n_pours;
  memcpy (document->played.pours, tried->played.pours, sizeof document->played.pours);
  return TRUE;
}

/* Looks for the fewest moves that reach @goal from any position along the moves played, since a
 * short slip is the likeliest. */
static gboolean
branch_off (WaterDocument *document, const WaterLevel *goal, SolventBudget *budget)
{
  g_autoptr (WaterRetrace) best = NULL;
  guint n_kept = 0;
  WaterLevel position;

  water_play_get_base (document, &position);
  for (guint made = 0; made <= document->played.n_pours; made++)
    {
      g_autoptr (WaterRetrace) way = NULL;

      if (made > 0 && !water_play_apply (&position, document->played.pours[made - 1]))
        break;
      if (made + MAX_SLIP_POSITIONS < document->played.n_pours || !may_lead_to (&position, goal))
        continue;
      way = find_way (&position, goal, SLIP_STATES, budget);
      if (way->reached && (best == NULL || way->pours->len < best->pours->len))
        {
          g_clear_pointer (&best, water_retrace_free);
          best = g_steal_pointer (&way);
          n_kept = made;
        }
    }
  return best != NULL && take_way (document, n_kept, best, goal);
}

/* Looks for moves to @goal from the start: first pouring whole runs, then as a game that leaves
 * hidden layers behind would. */
static gboolean
start_afresh (WaterDocument *document,
              const WaterHiddenProof *proof,
              const WaterLevel *goal,
              SolventBudget *budget)
{
  g_autoptr (WaterRetrace) plain = NULL, veiled = NULL;

  water_play_restart (document);
  if (proof->n_open > 0)
    return FALSE;
  plain = find_way (&document->level, goal, proof->task.max_states, budget);
  if (take_way (document, 0, plain, goal))
    return TRUE;
  veiled = water_retrace (&proof->task, budget);
  return take_way (document, 0, veiled, goal);
}

void
water_infer_moves (WaterDocument *document,
                   guint n_made,
                   const WaterHiddenProof *proof,
                   const WaterLevel *goal,
                   SolventBudget *budget)
{
  g_autoptr (WaterDocument) before = water_document_copy (document);
  gboolean as_made;

  if (!branch_off (document, goal, budget) && !start_afresh (document, proof, goal, budget))
    water_play_resume (document, goal);
  as_made = document->played.n_pours <= n_made &&
            memcmp (document->played.pours, before->played.pours,
                    document->played.n_pours * sizeof (WaterPour)) == 0;
  document->played.n_inferred = as_made
                                    ? MIN (document->played.n_inferred, document->played.n_pours)
                                    : document->played.n_pours;
}
