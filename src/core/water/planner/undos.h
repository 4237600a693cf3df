/* Planning for a player whose game lets them take moves back. */
#pragma once

#include "core/water/planner/rescue.h"

#define WATER_MAX_UNDOS 99

/* A level in play. */
typedef struct
{
  WaterLevel start;
  WaterLevel base; /* where the moves count from: the start, or a position played from it */
  const WaterPour *pours;
  guint n_pours;
  guint n_undos; /* each takes back one move */
} WaterGame;

/* The position once the last @n_back moves are taken back, with forced layers filled in. */
WaterLevel water_undos_get_position (const WaterGame *game, guint n_back);

/* The fewest moves found, up to @reach, after whose taking back a lost @game can be won; 0 for
 * none. It hides no layer. @is_fewest, if not NULL, says whether that is proved. */
guint water_undos_find_winnable (const WaterGame *game,
                                 guint reach,
                                 gboolean *is_fewest,
                                 SolventBudget *budget);

/* How many moves are best taken back, within the undos, given the @plan from the present position;
 * 0 for none. */
guint water_undos_choose (const WaterGame *game, const WaterPlan *plan, SolventBudget *budget);

/* As water_rescue_plan(), but the plan may begin by taking moves back. */
WaterPlan *water_undos_plan (const WaterGame *game,
                             WaterExtraBottles *extra,
                             SolventBudget *budget,
                             GError **error);
