/* Obstacles for a dealt level. */
#pragma once

#include "core/base/budget.h"
#include "core/water/obstacle.h"

/* Lays one obstacle on the solvable @level for each WaterGuise in the set @guises, so that it stays
 * solvable. It adds empty bottles where they need more room. The same @seed gives the same result
 * everywhere. */
gboolean water_hindrance_add (
    WaterLevel *level, guint guises, guint64 seed, SolventBudget *budget, GError **error);
