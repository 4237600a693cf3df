/* Obstacles in words. The caller frees each string that is not const. */
#pragma once

#include "core/water/rules/obstacle.h"

/* "Curtain", translated. */
const char *water_obstacle_wording_name (WaterAppearance appearance);
/* Its rule, for a player who has never met it. */
const char *water_obstacle_wording_rule (WaterAppearance appearance);
/* "Closed until Red is finished" */
char *water_obstacle_wording_effect (const WaterObstacle *obstacle, const WaterPalette *palette);
/* "Curtain on 3, 4" */
char *water_obstacle_wording_title (const WaterObstacle *obstacle);
/* "3, 4" */
char *water_obstacle_wording_bottles (guint64 bottles);

/* A sentence for each obstacle that stands on @bottle and each key in it; "" where there is none.
 * Each begins with ". ", to go after what the bottle holds. */
char *water_obstacle_wording_on_bottle (const WaterLevel *position,
                                        const WaterPalette *palette,
                                        guint bottle);
/* "opens 3, 4", "frees 5" or both, for @move made in @position; NULL where it lifts nothing. */
char *
water_obstacle_wording_lifted (const WaterLevel *position, WaterMove move, gboolean translated);
