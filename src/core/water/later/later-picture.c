#include "core/water/later/later-picture.h"

#include "core/base/error.h"
#include "core/water/document/edit.h"
#include "core/water/document/play.h"
#include "core/water/later/colour-match.h"
#include "core/water/later/hidden-proof.h"
#include "core/water/rules/counts.h"
#include "core/water/rules/rules.h"

#include <glib/gi18n.h>

#define MAX_BOUGHT 2           /* extra bottles */
#define SLIP_STATES 400        /* to look for a few moves from each position on the line played */
#define MAX_SLIP_POSITIONS 200 /* the latest ones */

gboolean
water_later_picture_may_be (const WaterDocument *open, const WaterDocument *later)
{
  guint before = open->level.n_bottles, now = later->level.n_bottles;

  return now >= before && now <= before + MAX_BOUGHT && !open->picture.misread &&
         !water_document_has_secrets (open) &&
         water_counts_check (&open->level, &open->palette, NULL);
}

static guint64
find_doubted_colours (const WaterDocument *later, const WaterLevel *level)
{
  guint64 colours = 0;

  for (guint i = 0; i < level->n_bottles; i++)
    WATER_FOR_EACH (j, later->picture.doubtful[i])
      colours |=
          level->bottles[i].layers[j] != WATER_HIDDEN ? WATER_BIT (level->bottles[i].layers[j]) : 0;
  return colours;
}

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
         memcmp (position.bottles, goal->bottles, sizeof position.bottles) == 0;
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

/* Puts @document at @goal. Its moves so far run on to the end of the solution being followed, of
 * which the user is known to have made @n_made. */
static void
go_to (WaterDocument *document,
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

static void
buy_bottles (WaterDocument *document, const WaterLevel *later)
{
  for (guint i = document->level.n_bottles; i < later->n_bottles; i++)
    {
      water_edit_set_n_bottles (document, i + 1);
      document->level.bottles[i].capacity = later->bottles[i].capacity;
    }
}

static WaterDocument *
take (const WaterDocument *open,
      const WaterDocument *later,
      WaterColourMatch match,
      gboolean unproved,
      SolventBudget *budget)
{
  g_autoptr (WaterDocument) document = water_document_copy (open);
  g_autofree WaterHiddenProof *proof = g_new (WaterHiddenProof, 1);
  WaterLevel now, goal;

  for (guint i = 0; i < open->played.n_solution; i++)
    water_play_pour (document, open->played.solution[i]);
  document->played.step = document->played.n_solution = 0;
  document->mode = open->mode == WATER_MODE_EDIT ? WATER_MODE_FOLLOW : open->mode;
  buy_bottles (document, &later->level);
  if (!water_colour_match_match (&document->palette, later, match, &now) ||
      !water_hidden_proof_align (proof, document, &now) ||
      (!unproved && !water_hidden_proof_weigh (proof, budget)))
    return NULL;

  water_hidden_proof_record (proof, document, find_doubted_colours (later, &now));
  water_hidden_proof_get_position (proof, document, &goal);
  if (!water_counts_check (&goal, &document->palette, NULL) ||
      !water_counts_check (&document->level, &document->palette, NULL))
    return NULL;

  water_play_update_base (document);
  if (unproved)
    water_play_resume (document, &goal);
  else
    go_to (document, open->played.n_pours + MIN (open->played.step, open->played.n_solution), proof,
           &goal, budget);
  if (later->rows.count > 0 && later->level.n_bottles > open->level.n_bottles)
    document->rows = later->rows;
  return g_steal_pointer (&document);
}

WaterDocument *
water_later_picture_take (const WaterDocument *open,
                          const WaterDocument *later,
                          gboolean insists,
                          SolventBudget *budget,
                          GError **error)
{
  WaterDocument *taken = NULL;

  for (int unproved = FALSE; unproved <= insists && (insists || !later->picture.misread) &&
                             water_later_picture_may_be (open, later);
       unproved++)
    for (WaterColourMatch match = WATER_COLOUR_MATCH_CLOSE;
         taken == NULL && match <= WATER_COLOUR_MATCH_LOOSE; match++)
      taken = take (open, later, match, unproved, budget);

  if (taken == NULL && solvent_budget_check (budget, error))
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                       later->level.n_bottles != open->level.n_bottles
                           ? _ ("This is not a later position of that level: it has other bottles")
                           : _ ("This is not a later position of that level: no moves lead there"));
  return taken;
}
