#include "playout.h"

#include "core/water/planner/hidden.h"
#include "core/water/planner/undos.h"
#include "core/water/rules/rules.h"

#define MAX_PLANS 2000

typedef struct
{
  WaterLevel truth;
  PlayoutGame manner;
  guint64 covered;
  WaterLevel shown;  /* what the game shows now */
  WaterLevel actual; /* the same position with nothing hidden */
  WaterLevel start;  /* what the player knows of the start */
  WaterLevel known;  /* and of the position */
  GArray *pours;     /* of WaterPour: the moves of this try */
  guint n_undos;
  guint told[WATER_N_OUTLOOKS]; /* in this try */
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
  game->actual = game->shown = game->truth;
  game->covered = game->manner & PLAYOUT_COVERS ? water_rules_get_closed (&game->truth) : 0;
  hide (game, &game->shown);
  game->known = game->start;
  g_array_set_size (game->pours, 0);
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
  g_array_append_vals (game->pours, &(WaterPour){ move, amount }, 1);
  return amount;
}

/* The game hides again whatever those moves showed. */
static void
take_back (Game *game, guint count)
{
  g_autoptr (GArray) before = g_array_copy (game->pours);

  g_assert_cmpuint (count, <=, MIN (game->n_undos, before->len));
  begin (game);
  for (guint i = 0; i + count < before->len; i++)
    tap (game, g_array_index (before, WaterPour, i).move);
  game->n_undos -= count;
  game->result.undos += count;
}

static void
follow (Game *game, const WaterSolution *solution)
{
  for (guint i = 0; i < solution->n_moves; i++)
    {
      int left = (int) water_rules_measure_pour (&game->known, solution->moves[i]);

      g_assert_cmpint (left, >, 0);
      for (; left > 0; game->result.moves++)
        left -= (int) tap (game, solution->moves[i]);
    }
}

static void
note_outlook (Game *game, SolventBudget *budget)
{
  double chance = water_chance_estimate (&game->start, &game->known, game->n_undos, budget);

  if (chance != WATER_CHANCE_UNKNOWN)
    game->told[water_chance_get_outlook (chance)]++;
}

static void
end_try (Game *game, gboolean won)
{
  for (guint i = 0; i < WATER_N_OUTLOOKS; i++)
    {
      game->result.told[i] += game->told[i];
      game->result.won[i] += won ? game->told[i] : 0;
      game->told[i] = 0;
    }
}

/* The chances told so far were of winning without it. */
static void
buy_bottle (Game *game)
{
  WaterLevel *levels[] = { &game->truth, &game->shown, &game->actual, &game->start, &game->known };

  end_try (game, FALSE);
  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    g_assert_true (water_level_add_bottles (levels[i], 1));
}

Playout
play_out (const WaterLevel *truth, PlayoutGame manner, guint n_undos)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (GArray) pours = g_array_new (FALSE, FALSE, sizeof (WaterPour));
  Game game = { *truth, manner, .pours = pours, .n_undos = n_undos };

  begin (&game);
  game.start = game.known = game.shown;
  while (!water_rules_is_sorted (&game.actual) && game.result.plans++ < MAX_PLANS)
    {
      g_autoptr (WaterPlan) plan = NULL;
      WaterExtraBottles extra;

      water_hidden_deduce (&game.start);
      water_hidden_deduce (&game.known);
      plan = water_undos_plan (&(WaterGame){ game.start, game.start, (WaterPour *) pours->data,
                                             pours->len, game.n_undos },
                               &extra, budget, NULL);
      if (plan->solution->n_moves == 0)
        break;
      if (plan->restart && (manner & PLAYOUT_BUYS) && game.truth.n_bottles == truth->n_bottles)
        {
          buy_bottle (&game);
          continue;
        }
      if (plan->restart)
        {
          end_try (&game, FALSE);
          game.result.restarts++;
          if (manner & PLAYOUT_ONE_TRY)
            break;
          begin (&game);
          game.n_undos = n_undos;
        }
      if (plan->take_back > 0)
        take_back (&game, plan->take_back);
      if ((manner & PLAYOUT_TELLS) && plan->solution->status == WATER_STATUS_REVEAL)
        note_outlook (&game, budget);
      follow (&game, plan->solution);
    }
  game.result.finished = water_rules_is_sorted (&game.actual);
  end_try (&game, game.result.finished);
  return game.result;
}
