/* A greedy player, who sees only what the game shows, plays out sampled fillings. The planner does
 * better than that player by a steady factor in the odds, which grows with the undos. Where that
 * player hardly ever wins, the planner still wins a share of what can be won. The figures were
 * fitted to what came of measure-hidden's games. */
#include "core/water/planner/chance.h"

#include "core/water/planner/deal-shape.h"
#include "core/water/planner/greedy.h"
#include "core/water/planner/sample.h"

#include <math.h>

#define SAMPLES 64
#define DRAWS 16
#define SEED 1 /* not the planner's, whose lines were chosen for doing well under its fillings */
#define PLANNER_EDGE 1.8
#define UNDO_EXPONENT 0.5
#define MAX_UNDOS_COUNTED 10
#define LEAST_SHARE_WON 0.2

static WaterStatus
judge (WaterSampler *sampler, const WaterLevel *level, const WaterFilling *filling)
{
  g_autoptr (WaterSolution) solution = water_sample_solve (sampler, level, filling);

  return solution != NULL ? solution->status : WATER_STATUS_LIMIT;
}

WaterShares
water_chance_sample (const WaterLevel *start, const WaterLevel *position, SolventBudget *budget)
{
  gboolean same_secrets =
      water_level_count (start, WATER_HIDDEN) == water_level_count (position, WATER_HIDDEN);
  WaterSampler sampler = { same_secrets ? start : position, budget, DRAWS, { SEED } };
  guint judged = 0, winnable = 0, won = 0;
  WaterFilling filling;

  /* A deal can be won, but a game that was first seen under way may be lost already. */
  if (water_deal_shape_shows_moves (sampler.start))
    sampler.n_draws = 1;
  for (guint i = 0; i < SAMPLES && water_sample_draw_winnable (&sampler, &filling); i++)
    {
      WaterStatus status = judge (&sampler, position, &filling);
      WaterLevel played = *position;

      judged += status != WATER_STATUS_LIMIT;
      if (status != WATER_STATUS_SOLVED)
        continue;
      winnable++;

      /* Where the greedy player is at a loss, all that is left is to rearrange what shows. */
      water_hidden_fill (&played, &filling);
      water_greedy_play (&played, &(SolventRandom){ i });
      won += judge (&sampler, &played, &filling) == WATER_STATUS_SOLVED;
    }
  if (judged < SAMPLES / 2)
    return (WaterShares){ FALSE };
  return (WaterShares){ TRUE, (double) winnable / judged, (double) won / judged };
}

double
water_chance_estimate (const WaterLevel *start,
                       const WaterLevel *position,
                       guint n_undos,
                       SolventBudget *budget)
{
  WaterShares shares = water_chance_sample (start, position, budget);
  /* Half a sample is added on each side, since samples prove neither a win nor a loss. */
  double greedy = (shares.won * SAMPLES + 0.5) / ((1 - shares.won) * SAMPLES + 0.5);
  double least = LEAST_SHARE_WON * shares.winnable;
  double odds = MAX (PLANNER_EDGE * greedy, least / (1 - least)) *
                pow (1 + MIN (n_undos, MAX_UNDOS_COUNTED), UNDO_EXPONENT);

  return shares.known ? odds / (1 + odds) : WATER_CHANCE_UNKNOWN;
}

WaterOutlook
water_chance_get_outlook (double chance)
{
  static const double limits[] = { 0.15, 0.35, 0.65, 0.85, WATER_CHANCE_SURE };
  guint outlook = 0;

  while (outlook < G_N_ELEMENTS (limits) && chance >= limits[outlook])
    outlook++;
  return outlook;
}
