/* The chance of winning a level that hides layers, without a restart. It is an estimate from
 * sampled fillings, and never a verdict. */
#pragma once

#include "core/base/budget.h"
#include "core/water/rules/level.h"

/* A chance is between 0 and 1, and is exactly 1 only where a win is proved. */
#define WATER_CHANCE_UNKNOWN (-1.0)
#define WATER_CHANCE_SURE 1.0

/* Shares of the sampled fillings. The real chance lies between the two, or near. */
typedef struct
{
  gboolean known;  /* enough of the searches ended */
  double winnable; /* by a player who could see every layer */
  double won;      /* by one who sees only the tops, and does not plan */
} WaterShares;

/* @position was played from @start, as in plan.h. Positions of one start are all judged under the
 * same fillings, so that their shares compare well. */
WaterShares
water_chance_sample (const WaterLevel *start, const WaterLevel *position, SolventBudget *budget);
/* For a player who follows the planner, and has @n_undos left. */
double water_chance_estimate (const WaterLevel *start,
                              const WaterLevel *position,
                              guint n_undos,
                              SolventBudget *budget);

/* The steps in which a chance is told. */
typedef enum
{
  WATER_OUTLOOK_VERY_UNLIKELY,
  WATER_OUTLOOK_UNLIKELY,
  WATER_OUTLOOK_EVEN,
  WATER_OUTLOOK_LIKELY,
  WATER_OUTLOOK_VERY_LIKELY,
  WATER_OUTLOOK_SURE,
  WATER_N_OUTLOOKS,
} WaterOutlook;

WaterOutlook water_chance_get_outlook (double chance);
