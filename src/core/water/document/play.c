#include "core/water/document/play.h"

#include "core/water/planner/hidden.h"
#include "core/water/planner/retrace.h"
#include "core/water/rules/counts.h"
#include "core/water/rules/rules.h"

gboolean
water_play_apply (WaterLevel *position, WaterPour pour)
{
  return water_rules_pour_part (position, pour.move, pour.amount);
}

void
water_play_get_base (const WaterDocument *document, WaterLevel *base)
{
  *base = document->level;
  if (!document->played.resumed.is_set)
    return;

  /* Bottles that were added since are empty. */
  for (guint i = 0; i < base->n_bottles && document->played.resumed.bottles[i].capacity > 0; i++)
    base->bottles[i] = document->played.resumed.bottles[i];
  base->lifted = document->played.resumed.lifted;
}

WaterGame
water_play_get_game (const WaterDocument *document, guint n_undos)
{
  WaterGame game = { document->level, .pours = document->played.pours,
                     .n_pours = document->played.n_pours, .n_undos = n_undos };

  water_play_get_base (document, &game.base);
  return game;
}

gboolean
water_play_is_at_start (const WaterDocument *document)
{
  return document->played.n_pours == 0 && !document->played.resumed.is_set;
}

guint
water_play_get_position (const WaterDocument *document, WaterLevel *position)
{
  guint count = 0;

  water_play_get_base (document, position);
  while (count < document->played.n_pours &&
         water_play_apply (position, document->played.pours[count]))
    count++;
  return count;
}

guint
water_play_pour (WaterDocument *document, WaterMove move)
{
  WaterLevel position;
  guint amount;

  water_play_get_position (document, &position);
  amount = water_rules_measure_pour (&position, move);
  if (amount == 0 || document->played.n_pours == WATER_MAX_POURS)
    return 0;

  document->played.pours[document->played.n_pours++] = (WaterPour){ move, amount };
  document->played.step = 0;
  return amount;
}

void
water_play_follow (WaterDocument *document, const WaterMove *moves, guint n_moves, guint step)
{
  document->played.step = MIN (step, n_moves);
  document->played.n_solution = n_moves <= WATER_MAX_POURS ? n_moves : 0;
  memcpy (document->played.solution, moves, document->played.n_solution * sizeof (WaterMove));
}

void
water_play_retire_solution (WaterDocument *document)
{
  WaterPlayed *played = &document->played;
  guint n_followed = MIN (played->step, played->n_solution);
  WaterLevel position;

  water_play_get_position (document, &position);
  if (played->n_solution == 0 || !water_rules_must_gather (&position) ||
      water_rules_is_solution (&position, played->solution, played->n_solution))
    return;

  for (guint i = 0; i < n_followed; i++)
    water_play_pour (document, played->solution[i]);
  played->step = played->n_solution = 0;
}

void
water_play_rewind (WaterDocument *document, guint n_pours)
{
  document->played.n_pours = MIN (document->played.n_pours, n_pours);
  document->played.n_inferred = MIN (document->played.n_inferred, n_pours);
  document->played.step = 0;
}

void
water_play_restart (WaterDocument *document)
{
  water_play_rewind (document, 0);
  document->played.resumed = (WaterResumption){ FALSE };
}

void
water_play_resume (WaterDocument *document, const WaterLevel *position)
{
  water_play_rewind (document, 0);
  document->played.resumed = (WaterResumption){ .is_set = TRUE, .lifted = position->lifted };
  memcpy (document->played.resumed.bottles, position->bottles, sizeof position->bottles);
}

/* Under the drain rule layers shift down, so a layer of the start cannot be matched to one of the
 * base, and nothing is copied. */
void
water_play_update_base (WaterDocument *document)
{
  for (guint i = 0; document->level.rule != WATER_RULE_DRAIN && i < document->level.n_bottles; i++)
    {
      WaterBottle *bottle = &document->played.resumed.bottles[i];

      for (guint j = bottle->height; j-- > 0;)
        if (bottle->layers[j] == WATER_HIDDEN)
          bottle->layers[j] = document->level.bottles[i].layers[j];
      while (bottle->height > 0 && bottle->layers[bottle->height - 1] == WATER_EMPTY)
        bottle->height--;
    }
}

gboolean
water_play_find_uncovered (const WaterDocument *document, guint *bottle, guint *layer)
{
  WaterLevel position;

  water_play_get_position (document, &position);
  return water_hidden_find_exposed (&position, bottle, layer);
}

WaterColour
water_play_get_carriable (const WaterDocument *document, guint bottle)
{
  const WaterBottle *target;
  WaterLevel position;
  WaterMove last;

  if (document->played.n_pours == 0 || document->level.rule == WATER_RULE_BALL ||
      water_document_has_secrets (document))
    return WATER_EMPTY;

  water_play_get_position (document, &position);
  last = document->played.pours[document->played.n_pours - 1].move;
  target = &position.bottles[last.to];
  if (last.from != bottle || target->height == target->capacity ||
      water_rules_pouring_colour (&position, bottle) != WATER_HIDDEN)
    return WATER_EMPTY;
  return target->layers[target->height - 1];
}

static void
mark_learned (WaterDocument *document, guint bottle, guint layer)
{
  document->learned[bottle] |= (layer < document->level.bottles[bottle].height) << layer;
  document->picture.doubtful[bottle] &= ~(1 << layer);
  document->played.step = 0;
}

/* Makes @base, in which layers have been learned, the resumed position. Each learned layer is
 * copied to the start too, where the counts still add up with it. */
static void
learn_in_base (WaterDocument *document, const WaterLevel *base)
{
  guint64 covered = water_level_find_covered (&document->level);

  for (guint i = 0; base->rule != WATER_RULE_DRAIN && i < base->n_bottles; i++)
    for (guint j = 0; j < base->bottles[i].height && !(covered & WATER_BIT (i)); j++)
      {
        WaterColour *first = &document->level.bottles[i].layers[j];

        if (*first != WATER_HIDDEN ||
            document->played.resumed.bottles[i].layers[j] != WATER_HIDDEN ||
            base->bottles[i].layers[j] == WATER_HIDDEN)
          continue;
        *first = base->bottles[i].layers[j];
        if (water_counts_check (&document->level, &document->palette, NULL))
          mark_learned (document, i, j);
        else
          *first = WATER_HIDDEN;
      }
  memcpy (document->played.resumed.bottles, base->bottles, sizeof base->bottles);
  document->played.step = 0;
}

void
water_play_learn (WaterDocument *document, guint bottle, guint layer, WaterColour colour)
{
  WaterLevel base, position;
  guint in_base;

  water_play_get_base (document, &base);
  water_play_get_position (document, &position);
  in_base = water_hidden_find_in_start (&base, &position, bottle, layer);
  water_hidden_learn (&base, &position, bottle, layer, colour);
  if (document->played.resumed.is_set)
    learn_in_base (document, &base);
  else
    {
      document->level = base;
      mark_learned (document, bottle, in_base);
    }
}

void
water_play_learn_secret (WaterDocument *document, guint bottle, guint layer)
{
  WaterLevel position;

  water_play_get_position (document, &position);
  water_play_learn (
      document, bottle, layer,
      document->deal.secrets[bottle]
          .layers[water_hidden_find_in_start (&document->level, &position, bottle, layer)]);
}

void
water_play_learn_carried (WaterDocument *document, guint bottle)
{
  WaterColour colour = water_play_get_carriable (document, bottle);
  WaterLevel position;

  g_return_if_fail (colour != WATER_EMPTY);

  water_play_get_position (document, &position);
  water_play_learn (document, bottle,
                    position.rule == WATER_RULE_DRAIN ? 0 : position.bottles[bottle].height - 1,
                    colour);
  document->played.pours[document->played.n_pours - 1].amount++;
}

guint
water_play_deduce (WaterDocument *document)
{
  WaterLevel before = document->level, base;
  guint count = 0;

  water_play_get_base (document, &base);
  if (document->played.resumed.is_set && (count = water_hidden_deduce (&base)) > 0)
    learn_in_base (document, &base);

  count += water_hidden_deduce (&document->level);
  for (guint i = 0; count > 0 && i < before.n_bottles; i++)
    for (guint j = 0; j < before.bottles[i].height; j++)
      if (before.bottles[i].layers[j] != document->level.bottles[i].layers[j])
        mark_learned (document, i, j);
  return count;
}

/* The learned layers of a closed bottle that the game shows as it opens: all, where all were
 * learned, and otherwise those from the top down that were entered in this try. */
static guint16
find_shown_on_opening (const WaterDocument *document, guint bottle)
{
  guint height = document->level.bottles[bottle].height;
  guint16 entered = document->learned[bottle] & ~document->played.unchecked[bottle], shown = 0;

  if (document->learned[bottle] + 1u == 1u << height)
    return document->learned[bottle];
  while (height-- > 0 && (entered >> height & 1))
    shown |= 1 << height;
  return shown;
}

guint
water_play_find_remembered (const WaterDocument *document,
                            const WaterMove *later,
                            guint n_later,
                            guint16 marks[WATER_MAX_BOTTLES])
{
  WaterLevel position = document->level;
  gboolean drains = position.rule == WATER_RULE_DRAIN;
  guint64 closed = water_rules_get_closed (&position);
  guint16 showing[WATER_MAX_BOTTLES] = { 0 };
  guint count = 0;

  memcpy (marks, document->learned, sizeof document->learned);
  WATER_FOR_EACH (i, closed)
    showing[i] = find_shown_on_opening (document, i);

  water_play_get_base (document, &position);
  for (guint i = 0; document->played.resumed.is_set && i < position.n_bottles; i++)
    marks[i] &=
        drains
            ? 0
            : ((1u << water_retrace_count_unmoved (position.rule, &position.bottles[i])) - 1) >> 1;

  /* Any other layer shows once it is at the spout of an open bottle. */
  for (guint made = 0;; made++)
    {
      WaterPour pour;

      closed = water_rules_get_closed (&position);
      for (guint i = 0; i < position.n_bottles; i++)
        if (~closed & WATER_BIT (i))
          {
            marks[i] &=
                ~showing[i] & (drains ? ~1u : ((1u << position.bottles[i].height) - 1) >> 1);
            showing[i] = 0;
          }
      if (made == document->played.n_pours + n_later)
        break;

      if (made < document->played.n_pours)
        pour = document->played.pours[made];
      else
        {
          pour.move = later[made - document->played.n_pours];
          pour.amount = water_rules_measure_pour (&position, pour.move);
        }
      water_play_apply (&position, pour);
      marks[pour.move.from] >>= drains ? pour.amount : 0;
    }
  for (guint i = 0; i < position.n_bottles; i++)
    count += __builtin_popcount (marks[i]);
  return count;
}
