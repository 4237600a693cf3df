/* A player who follows the planner through a level that hides some of its layers. */
#pragma once

#include "core/water/rules/level.h"

typedef struct
{
  gboolean finished;
  guint moves; /* in all tries */
  guint restarts;
  guint plans;
} Playout;

typedef enum
{
  PLAYOUT_BURIES = 1 << 0,  /* it hides the layers under the top */
  PLAYOUT_COVERS = 1 << 1,  /* it hides all of a closed bottle, and shows it all as it opens */
  PLAYOUT_CARRIES = 1 << 2, /* its pours take along hidden layers of the same colour */
} PlayoutGame;

/* The game hides every layer again at a restart, and the player pours twice where that leaves one
 * behind. */
Playout play_out (const WaterLevel *truth, PlayoutGame manner);
