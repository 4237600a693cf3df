/* A player who follows the planner through a level that shows only the layers that pour next. */
#pragma once

#include "core/water/level.h"

typedef struct
{
  gboolean finished;
  guint moves; /* in all tries */
  guint restarts;
  guint plans;
} Playout;

/* @carries says whether the game's pours take along hidden layers of the same colour. The game
 * hides every layer again at a restart, and the player pours twice where that leaves one behind. */
Playout play_out (const WaterLevel *truth, gboolean carries);
