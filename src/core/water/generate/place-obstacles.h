/* Obstacles for a dealt level. */
#pragma once

#include "core/base/budget.h"
#include "core/water/rules/obstacle.h"

/* Lays one obstacle on the solvable @level for each WaterAppearance in the set @appearances, so
 * that it stays solvable. It adds empty bottles where they need more room. The same @seed gives the
 * same result everywhere. */
gboolean water_place_obstacles_add (
    WaterLevel *level, guint appearances, guint64 seed, SolventBudget *budget, GError **error);
