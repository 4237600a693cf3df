/* The ways on from a position that is lost, and the chance of winning by each. */
#pragma once

#include "core/water/planner/chance.h"
#include "core/water/planner/undos.h"

/* The cheapest first. */
typedef enum
{
  WATER_WAY_TAKE_BACK,
  WATER_WAY_ADD_BOTTLES,
  WATER_WAY_RESTART,
  WATER_N_WAYS,
} WaterWay;

typedef struct
{
  guint take_back;    /* moves, which may be more than the undos; 0 where none is known to help */
  gboolean is_fewest; /* proved: with one move fewer taken back, the position is still lost */
  double chances[WATER_N_WAYS]; /* WATER_CHANCE_UNKNOWN for a way that is not known to be open */
} WaterWays;

#define WATER_WAYS_NONE                                                                            \
  {                                                                                                \
    .chances = { WATER_CHANCE_UNKNOWN, WATER_CHANCE_UNKNOWN, WATER_CHANCE_UNKNOWN }                \
  }

/* The @plan has found @game lost. @extra counts the bottles that it needs; while layers are hidden,
 * the chance is that with one. A restart would lead to @retry, of which only the start and the
 * undos count. */
WaterWays water_ways_find (const WaterGame *game,
                           const WaterPlan *plan,
                           const WaterExtraBottles *extra,
                           const WaterGame *retry,
                           SolventBudget *budget);

/* The chance of winning @game once @n_back moves are taken back. Where nothing is hidden, that
 * position must be known to be winnable. */
double water_ways_weigh (const WaterGame *game, guint n_back, SolventBudget *budget);
