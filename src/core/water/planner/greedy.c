/* Each turn moves one whole run, in as many pours as that takes. The player would rather put it on
 * its own colour than in an empty bottle, and gives an empty bottle to the colour that shows most.
 */
#include "core/water/planner/greedy.h"

#include "core/water/rules/rules.h"

#define NOISE 8 /* breaks ties */

/* The kinds of turn, the worst first. */
typedef enum
{
  TURN_NONE,
  TURN_OPEN, /* into an empty bottle */
  TURN_FREE, /* a bottle of one colour is emptied onto that colour */
  TURN_DIG,  /* a run leaves a mixed bottle for its own colour */
} Turn;

typedef struct
{
  guint64 topped[WATER_MAX_COLOURS + 1]; /* the bottles with room, by the colour on top */
  guint showing[WATER_MAX_COLOURS + 1];  /* the mixed bottles that would pour each colour */
  guint8 runs[WATER_MAX_BOTTLES];
} View;

static void
look (const WaterLevel *level, View *view)
{
  *view = (View){ { 0 } };
  for (guint i = 0; i < level->n_bottles; i++)
    {
      const WaterBottle *bottle = &level->bottles[i];

      if (bottle->height < bottle->capacity)
        view->topped[bottle->height > 0 ? bottle->layers[bottle->height - 1] : WATER_EMPTY] |=
            WATER_BIT (i);
      if (bottle->height == 0)
        continue;
      view->runs[i] = water_rules_measure_run (level->rule, bottle);
      view->showing[water_rules_pouring_colour (level, i)] += view->runs[i] < bottle->height;
    }
}

/* Those of @bottles that @from may pour into, provided that they hold its whole @run. */
static guint64
find_targets (const WaterLevel *level, guint from, guint run, guint64 bottles)
{
  guint64 targets = 0;
  guint room = 0;

  WATER_FOR_EACH (to, bottles)
    if (water_rules_measure_pour (level, (WaterMove){ from, to }) > 0)
      {
        targets |= WATER_BIT (to);
        room += level->bottles[to].capacity - level->bottles[to].height;
      }
  return room >= run ? targets : 0;
}

static Turn
find_turn (const WaterLevel *level, const View *view, guint from, guint64 *targets)
{
  const WaterBottle *bottle = &level->bottles[from];
  guint run = view->runs[from];

  if (water_rules_is_bottle_sorted (bottle))
    return TURN_NONE;
  *targets =
      find_targets (level, from, run, view->topped[water_rules_pouring_colour (level, from)]);
  if (*targets != 0)
    return run < bottle->height ? TURN_DIG : TURN_FREE;
  if (run < bottle->height)
    *targets = find_targets (level, from, run, view->topped[WATER_EMPTY]);
  return *targets != 0 ? TURN_OPEN : TURN_NONE;
}

static gboolean
take_turn (WaterLevel *level, SolventRandom *random)
{
  guint best = 0, from = 0, left;
  guint64 best_targets = 0;
  View view;

  look (level, &view);
  for (guint i = 0; i < level->n_bottles; i++)
    {
      guint64 targets = 0;
      Turn turn = find_turn (level, &view, i, &targets);
      guint score;

      if (turn == TURN_NONE)
        continue;
      score = turn * (WATER_MAX_BOTTLES + 1) + view.showing[water_rules_pouring_colour (level, i)];
      score = score * NOISE + solvent_random_below (random, NOISE);
      if (score > best)
        {
          best = score;
          from = i;
          best_targets = targets;
        }
    }

  left = view.runs[from];
  WATER_FOR_EACH (to, best_targets)
    for (guint amount = 1; left > 0 && amount > 0; left -= MIN (amount, left))
      amount = water_rules_pour (level, (WaterMove){ from, to });
  return best > 0;
}

void
water_greedy_play (WaterLevel *level, SolventRandom *random)
{
  /* Under the drain rule, runs can go round in a circle. */
  guint turns_left = 2 * level->n_bottles * WATER_MAX_LAYERS;

  while (turns_left > 0 && take_turn (level, random))
    turns_left--;
}
