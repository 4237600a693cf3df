#include "playout.h"

#include "core/water/planner/hidden.h"
#include "core/water/planner/plan.h"
#include "core/water/rules/rules.h"

#define MAX_PLANS 2000

typedef struct
{
  const WaterLevel *truth;
  PlayoutGame manner;
  guint64 covered;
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
hide (const Game *game, WaterLevel *level)
{
  for (guint i = 0; i < level->n_bottles; i++)
    {
      WaterBottle *bottle = &level->bottles[i];

      for (guint j = 0; (game->manner & PLAYOUT_BURIES) && j + 1 < bottle->height; j++)
        if (j != get_spout (level, i))
          bottle->layers[j] = WATER_HIDDEN;
      if (game->covered & WATER_BIT (i))
        memset (bottle->layers, WATER_HIDDEN, bottle->height = bottle->capacity);
    }
}

static void
show_opened (Game *game)
{
  WATER_FOR_EACH (i, game->covered & ~water_rules_get_closed (&game->actual))
    {
      for (guint j = game->actual.bottles[i].capacity; j-- > 0;)
        if (game->known.bottles[i].layers[j] == WATER_HIDDEN)
          water_hidden_learn (&game->start, &game->known, i, j, game->actual.bottles[i].layers[j]);
      game->shown.bottles[i] = game->actual.bottles[i];
      game->covered &= ~WATER_BIT (i);
    }
}

static void
begin (Game *game)
{
  game->actual = game->shown = *game->truth;
  game->covered = game->manner & PLAYOUT_COVERS ? water_rules_get_closed (game->truth) : 0;
  hide (game, &game->shown);
  game->known = game->start;
}

static void
move_one_layer (WaterLevel *level, WaterMove move)
{
  g_assert_true (water_rules_pour_part (level, move, 1));
}

/* One move in the game; returns the layers that it carried. */
static guint
tap (Game *game, WaterMove move)
{
  guint amount = water_rules_measure_pour (
      game->manner & PLAYOUT_CARRIES ? &game->actual : &game->shown, move);

  g_assert_cmpuint (amount, >, 0);
  for (guint i = 0; i < amount; i++)
    {
      move_one_layer (&game->actual, move);
      move_one_layer (&game->shown, move);
      move_one_layer (&game->known, move);
      if (game->actual.bottles[move.from].height > 0)
        uncover (game, move.from, get_spout (&game->actual, move.from));
    }
  show_opened (game);
  game->result.moves++;
  return amount;
}

Playout
play_out (const WaterLevel *truth, PlayoutGame manner)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  Game game = { truth, manner };

  begin (&game);
  game.start = game.known = game.shown;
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
