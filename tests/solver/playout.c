#include "playout.h"

#include "core/water/rules.h"
#include "core/water/solver/hidden.h"
#include "core/water/solver/plan.h"

#define MAX_PLANS 2000

typedef struct
{
  const WaterLevel *truth;
  gboolean carries;
  WaterLevel shown;  /* what the game shows now */
  WaterLevel actual; /* the same position with nothing hidden */
  WaterLevel start;  /* what the player knows of the start */
  WaterLevel known;  /* and of the position */
  Playout result;
} Game;

static guint
get_spout (const WaterLevel *level, guint bottle)
{
  return level->rule == WATER_RULE_DRAIN ? 0 : level->bottles[bottle].height - 1;
}

/* The game shows the layer at the spout, and the player notes it. */
static void
uncover (Game *game, guint bottle, guint layer)
{
  WaterColour colour = game->actual.bottles[bottle].layers[layer];

  game->shown.bottles[bottle].layers[layer] = colour;
  if (game->known.bottles[bottle].layers[layer] == WATER_HIDDEN)
    water_hidden_learn (&game->start, &game->known, bottle, layer, colour);
  g_assert_cmpuint (game->known.bottles[bottle].layers[layer], ==, colour);
}

/* Draining pours onto tops, so those are shown as well. */
static void
hide (WaterLevel *level)
{
  for (guint i = 0; i < level->n_bottles; i++)
    for (guint j = 0; j + 1 < level->bottles[i].height; j++)
      if (j != get_spout (level, i))
        level->bottles[i].layers[j] = WATER_HIDDEN;
}

static void
begin (Game *game)
{
  game->actual = game->shown = *game->truth;
  hide (&game->shown);
  game->known = game->start;
}

static void
move_one_layer (WaterLevel *level, WaterMove move)
{
  WaterBottle *target = &level->bottles[move.to];
  guint capacity = target->capacity;

  target->capacity = target->height + 1;
  g_assert_cmpuint (water_rules_pour (level, move), ==, 1);
  target->capacity = capacity;
}

/* One move in the game; returns the layers that it carried. */
static guint
tap (Game *game, WaterMove move)
{
  guint amount = water_rules_measure_pour (game->carries ? &game->actual : &game->shown, move);

  g_assert_cmpuint (amount, >, 0);
  for (guint i = 0; i < amount; i++)
    {
      move_one_layer (&game->actual, move);
      move_one_layer (&game->shown, move);
      move_one_layer (&game->known, move);
      if (game->actual.bottles[move.from].height > 0)
        uncover (game, move.from, get_spout (&game->actual, move.from));
    }
  game->result.moves++;
  return amount;
}

Playout
play_out (const WaterLevel *truth, gboolean carries)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  Game game = { truth, carries, .start = *truth };

  hide (&game.start);
  begin (&game);
  while (!water_rules_is_sorted (&game.actual) && game.result.plans++ < MAX_PLANS)
    {
      g_autoptr (WaterPlan) plan = NULL;

      water_hidden_deduce (&game.start);
      water_hidden_deduce (&game.known);
      plan = water_plan (&game.start, &game.known, budget, NULL);
      if (plan->solution->n_moves == 0)
        break;
      if (plan->restart)
        {
          game.result.restarts++;
          begin (&game);
        }

      for (guint i = 0; i < plan->solution->n_moves; i++)
        {
          WaterMove move = plan->solution->moves[i];
          int left = (int) water_rules_measure_pour (&game.known, move);

          g_assert_cmpint (left, >, 0);
          while (left > 0)
            left -= (int) tap (&game, move);
        }
    }
  game.result.finished = water_rules_is_sorted (&game.actual);
  return game.result;
}
