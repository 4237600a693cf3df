#include "core/water/play.h"

#include "core/water/rules.h"
#include "core/water/solver/hidden.h"

gboolean
water_play_apply (WaterLevel *position, WaterPour pour)
{
  return water_rules_pour_part (position, pour.move, pour.amount);
}

guint
water_play_get_position (const WaterDocument *document, WaterLevel *position)
{
  guint count = 0;

  *position = document->level;
  while (count < document->n_pours && water_play_apply (position, document->pours[count]))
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
  if (amount == 0 || document->n_pours == WATER_MAX_POURS)
    return 0;

  document->pours[document->n_pours++] = (WaterPour){ move, amount };
  document->step = 0;
  return amount;
}

void
water_play_follow (WaterDocument *document, const WaterMove *moves, guint n_moves, guint step)
{
  document->step = MIN (step, n_moves);
  document->n_solution = n_moves <= WATER_MAX_POURS ? n_moves : 0;
  memcpy (document->solution, moves, document->n_solution * sizeof (WaterMove));
}

void
water_play_rewind (WaterDocument *document, guint n_pours)
{
  document->n_pours = MIN (document->n_pours, n_pours);
  document->step = 0;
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

  if (document->n_pours == 0 || document->level.rule == WATER_RULE_BALL ||
      water_document_has_secrets (document))
    return WATER_EMPTY;

  water_play_get_position (document, &position);
  last = document->pours[document->n_pours - 1].move;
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
  document->doubtful[bottle] &= ~(1 << layer);
  document->step = 0;
}

void
water_play_learn (WaterDocument *document, guint bottle, guint layer, WaterColour colour)
{
  WaterLevel position;
  guint in_start;

  water_play_get_position (document, &position);
  in_start = water_hidden_find_in_start (&document->level, &position, bottle, layer);
  water_hidden_learn (&document->level, &position, bottle, layer, colour);
  mark_learned (document, bottle, in_start);
}

void
water_play_learn_secret (WaterDocument *document, guint bottle, guint layer)
{
  WaterLevel position;

  water_play_get_position (document, &position);
  water_play_learn (
      document, bottle, layer,
      document->secrets[bottle]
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
  document->pours[document->n_pours - 1].amount++;
}

guint
water_play_deduce (WaterDocument *document)
{
  WaterLevel before = document->level;
  guint count = water_hidden_deduce (&document->level);

  for (guint i = 0; count > 0 && i < before.n_bottles; i++)
    for (guint j = 0; j < before.bottles[i].height; j++)
      if (before.bottles[i].layers[j] == WATER_HIDDEN)
        mark_learned (document, i, j);
  return count;
}

guint
water_play_find_remembered (const WaterDocument *document,
                            const WaterMove *later,
                            guint n_later,
                            guint16 marks[WATER_MAX_BOTTLES])
{
  WaterLevel position = document->level;
  gboolean drains = position.rule == WATER_RULE_DRAIN;
  guint64 closed = water_rules_get_closed (&position), showing = 0;
  guint count = 0;

  /* Where all that a closed bottle holds was learned, the game shows it all as it opens. */
  memcpy (marks, document->learned, sizeof document->learned);
  WATER_FOR_EACH (i, closed)
    showing |= marks[i] + 1u == 1u << position.bottles[i].height ? WATER_BIT (i) : 0;

  /* Any other layer shows once it is at the spout of an open bottle. */
  for (guint made = 0;; made++)
    {
      WaterPour pour;

      closed = water_rules_get_closed (&position);
      for (guint i = 0; i < position.n_bottles; i++)
        if (showing & ~closed & WATER_BIT (i))
          marks[i] = 0;
        else if (~closed & WATER_BIT (i))
          marks[i] &= drains ? ~1u : ((1u << position.bottles[i].height) - 1) >> 1;
      if (made == document->n_pours + n_later)
        break;

      if (made < document->n_pours)
        pour = document->pours[made];
      else
        {
          pour.move = later[made - document->n_pours];
          pour.amount = water_rules_measure_pour (&position, pour.move);
        }
      water_play_apply (&position, pour);
      marks[pour.move.from] >>= drains ? pour.amount : 0;
    }
  for (guint i = 0; i < position.n_bottles; i++)
    count += __builtin_popcount (marks[i]);
  return count;
}
