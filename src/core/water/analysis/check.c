#include "core/water/analysis/check.h"

#include "core/base/text.h"
#include "core/water/document/edit.h"
#include "core/water/document/play.h"
#include "core/water/planner/rescue.h"
#include "core/water/rules/counts.h"
#include "core/water/rules/rules.h"
#include "core/water/text/read.h"

/* Ample for the most moves, and quick enough to read on any thread. */
#define MAX_PASTED_BYTES ((gsize) 64 * WATER_MAX_POURS)

void
water_check_get_position (const WaterCheck *self,
                          const WaterDocument *document,
                          guint n_moves,
                          WaterLevel *position)
{
  if (self->goes_on)
    water_play_get_position (document, position);
  else
    *position = document->level;
  for (guint i = 0; i < n_moves; i++)
    water_rules_pour (position, self->moves[i]);
}

/* A bottle that does not exist gets a number that no level has. */
static guint8
to_bottle (guint written, gboolean from_zero)
{
  return MIN (written - !from_zero, G_MAXUINT8 - 1);
}

/* Whether the game might allow @move after all, given what its hidden layers are. */
static gboolean
turns_on_hidden_layer (const WaterLevel *position, WaterMove move)
{
  WaterRefusal refusal = water_rules_judge (position, move).refusal;
  const WaterBottle *target;

  if (refusal != WATER_REFUSAL_OTHER_COLOUR)
    return refusal == WATER_REFUSAL_HIDDEN;
  target = &position->bottles[move.to];
  return target->layers[target->height - 1] == WATER_HIDDEN;
}

static void
replay (WaterCheck *self, const WaterDocument *document, const WaterMoveText *written)
{
  WaterLevel position;

  self->n_moves = written->n_moves;
  for (guint i = 0; i < self->n_moves; i++)
    self->moves[i] = (WaterMove){ to_bottle (written->moves[i].from, self->from_zero),
                                  to_bottle (written->moves[i].to, self->from_zero) };

  water_check_get_position (self, document, 0, &position);
  for (self->n_legal = 0; self->n_legal < self->n_moves &&
                          water_rules_pour (&position, self->moves[self->n_legal]) > 0;)
    self->n_legal++;

  if (self->n_legal < self->n_moves &&
      !turns_on_hidden_layer (&position, self->moves[self->n_legal]))
    self->verdict = WATER_CHECK_ILLEGAL;
  else if (water_level_count (&position, WATER_HIDDEN) > 0)
    self->verdict = WATER_CHECK_HIDDEN;
  else
    self->verdict = water_rules_is_sorted (&position) ? WATER_CHECK_SORTS : WATER_CHECK_UNFINISHED;
}

/* Whether the list can count bottles from 0, or from 1. A 0 in it settles that, and so does the
 * number of the last bottle. */
static gboolean
may_count (const WaterMoveText *written, guint n_bottles, gboolean from_zero)
{
  guint least = G_MAXUINT, most = 0;

  for (guint i = 0; i < written->n_moves; i++)
    {
      least = MIN (least, MIN (written->moves[i].from, written->moves[i].to));
      most = MAX (most, MAX (written->moves[i].from, written->moves[i].to));
    }
  if (least == 0 && most < n_bottles)
    return from_zero;
  return !from_zero || (!written->counts_from_one && (most < n_bottles || least == 0));
}

static guint
rate (const WaterCheck *self)
{
  return 2 * self->n_legal + (self->verdict == WATER_CHECK_SORTS);
}

/* The list starts at the position reached or at the start, and counts from 1 or from 0: whichever
 * gets furthest. */
static WaterCheck *
replay_best (const WaterDocument *document, const WaterMoveText *written)
{
  WaterCheck *best = NULL;

  for (int goes_on = document->played.n_pours > 0 || document->played.resumed.is_set;
       goes_on >= FALSE; goes_on--)
    for (gboolean from_zero = FALSE; from_zero <= TRUE; from_zero++)
      {
        g_autoptr (WaterCheck) check = g_new0 (WaterCheck, 1);

        if (!may_count (written, document->level.n_bottles, from_zero))
          continue;
        check->from_zero = from_zero;
        check->goes_on = goes_on;
        replay (check, document, written);
        if (best == NULL || rate (check) > rate (best))
          {
            g_free (best);
            best = g_steal_pointer (&check);
          }
      }
  return best;
}

static void
try_other_games (WaterCheck *self, const WaterDocument *document, const WaterMoveText *written)
{
  for (guint i = 0; i <= WATER_RULE_DRAIN && !self->sorts_otherwise; i++)
    for (gboolean flipped = FALSE; flipped <= TRUE && !self->sorts_otherwise; flipped++)
      {
        g_autoptr (WaterDocument) other = water_document_copy (document);
        g_autoptr (WaterCheck) check = NULL;

        self->flipped = flipped;
        self->other_rule = i > 0;
        self->rule = (document->level.rule + i) % (WATER_RULE_DRAIN + 1);
        water_edit_set_rule (other, self->rule);
        if (flipped)
          water_edit_flip (other);
        check = replay_best (other, written);
        self->sorts_otherwise = check->verdict == WATER_CHECK_SORTS;
      }
}

WaterCheck *
water_check_new (const WaterDocument *document, const WaterMoveText *written)
{
  WaterCheck *self = replay_best (document, written);

  if (self->verdict == WATER_CHECK_ILLEGAL)
    try_other_games (self, document, written);
  return self;
}

/* Bare pairs of numbers could also be a map or a level, so they count as moves only if the first
 * one is legal. */
gboolean
water_check_is_meant (const WaterDocument *document, const char *text, SolventBudget *budget)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strnlen (text, MAX_PASTED_BYTES));
  g_autofree char *decoded =
      g_bytes_get_size (bytes) < MAX_PASTED_BYTES ? solvent_text_decode (bytes, NULL) : NULL;
  g_autoptr (WaterMoveText) written = decoded != NULL ? water_move_text_read (decoded, NULL) : NULL;
  g_autoptr (WaterDocument) level = NULL;
  g_autoptr (WaterCheck) check = NULL;

  if (written == NULL || strstr (decoded, "\"puzzle\"") != NULL ||
      !water_counts_check (&document->level, &document->palette, NULL))
    return FALSE;
  check = replay_best (document, written);
  if (written->is_worded ? !written->is_plain && check->n_legal == 0
                         : !written->is_plain || check->n_legal == 0)
    return FALSE;
  level = water_read (decoded, budget, NULL, NULL);
  return level == NULL;
}

void
water_check_free (WaterCheck *self)
{
  g_free (self);
}

static WaterSolution *
solve_after (const WaterCheck *self,
             const WaterDocument *document,
             guint n_moves,
             SolventBudget *budget,
             GError **error)
{
  WaterLevel position;

  water_check_get_position (self, document, n_moves, &position);
  return water_solve_within (&position, (WaterEffort){ 0 }, budget, error);
}

static gboolean
find_loss (WaterCheck *self, const WaterDocument *document, SolventBudget *budget, GError **error)
{
  g_autofree WaterLevel *line = g_new (WaterLevel, self->n_legal + 1);
  WaterLastWinnable winnable;

  water_check_get_position (self, document, 0, &line[0]);
  for (guint i = 0; i < self->n_legal; i++)
    {
      line[i + 1] = line[i];
      water_rules_pour (&line[i + 1], self->moves[i]);
    }
  if (!water_rescue_find_last_winnable (line, self->n_legal + 1, &winnable, budget, error))
    return FALSE;
  if (winnable.status != WATER_STATUS_UNSOLVABLE)
    return TRUE;

  self->unsolvable = winnable.last && winnable.index < 0;
  self->losing_step = winnable.last ? winnable.index + 1 : 0;
  self->lost_by_step = winnable.last ? 0 : self->n_legal;
  if (self->verdict == WATER_CHECK_UNFINISHED)
    self->verdict = WATER_CHECK_LOSES;
  return TRUE;
}

/* The moves made plus the fewest still needed never falls, so bisection finds where it first rises.
 */
static gboolean
find_waste (WaterCheck *self, const WaterDocument *document, SolventBudget *budget, GError **error)
{
  guint good = 0, bad = MIN (self->n_legal, self->fewest + 1);

  while (bad - good > 1)
    {
      guint middle = (good + bad) / 2;
      g_autoptr (WaterSolution) rest = solve_after (self, document, middle, budget, error);

      if (rest == NULL)
        return FALSE;
      if (rest->status == WATER_STATUS_SOLVED && middle + rest->n_moves == self->fewest)
        good = middle;
      else if (middle + rest->lower_bound > self->fewest)
        bad = middle;
      else
        return TRUE;
    }
  self->wasting_step = bad;
  return TRUE;
}

gboolean
water_check_search (WaterCheck *self,
                    const WaterDocument *document,
                    SolventBudget *budget,
                    GError **error)
{
  g_autoptr (WaterSolution) best = NULL;
  g_autoptr (WaterSolution) rest = NULL;
  gboolean sorts = self->verdict == WATER_CHECK_SORTS;

  if (water_level_count (&document->level, WATER_HIDDEN) > 0)
    return TRUE;
  if (!sorts && !find_loss (self, document, budget, error))
    return FALSE;
  if (self->verdict == WATER_CHECK_UNFINISHED)
    {
      if ((rest = solve_after (self, document, self->n_legal, budget, error)) == NULL)
        return FALSE;
      self->n_left = rest->status == WATER_STATUS_SOLVED ? rest->n_moves : 0;
    }
  if (self->unsolvable)
    return TRUE;

  if ((best = solve_after (self, document, 0, budget, error)) == NULL)
    return FALSE;
  self->has_solution = sorts || self->n_left > 0 || best->status == WATER_STATUS_SOLVED;
  self->fewest = best->status == WATER_STATUS_SOLVED ? best->n_moves : G_MAXUINT;
  if (sorts || self->n_left > 0)
    self->fewest = MIN (self->fewest, self->n_legal + self->n_left);
  self->lower_bound = best->shortest ? self->fewest : best->lower_bound;
  if (!sorts)
    return rest == NULL || self->lower_bound < self->fewest ||
           self->n_legal + rest->lower_bound <= self->fewest ||
           find_waste (self, document, budget, error);

  if (self->fewest == self->n_moves)
    {
      self->verdict = self->lower_bound == self->fewest ? WATER_CHECK_SHORTEST : WATER_CHECK_SORTS;
      return TRUE;
    }
  self->verdict = WATER_CHECK_LONGER;
  return self->lower_bound < self->fewest || find_waste (self, document, budget, error);
}

guint
water_check_get_step (const WaterCheck *self)
{
  if (self->n_legal < self->n_moves)
    return self->n_legal + 1;
  return MAX (self->wasting_step, MAX (self->losing_step, self->lost_by_step));
}
