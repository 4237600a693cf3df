/* A player who follows the planner through a level that hides some of its layers. */
#pragma once

#include "core/water/planner/chance.h"

typedef struct
{
  gboolean finished;
  guint moves; /* in all tries */
  guint restarts;
  guint undos;
  guint plans;
  /* How often each outlook was told, and how often that try was then won. */
  guint told[WATER_N_OUTLOOKS];
  guint won[WATER_N_OUTLOOKS];
} Playout;

typedef enum
{
  PLAYOUT_BURIES = 1 << 0,  /* it hides the layers under the top */
  PLAYOUT_COVERS = 1 << 1,  /* it hides all of a closed bottle, and shows it all as it opens */
  PLAYOUT_CARRIES = 1 << 2, /* its pours take along hidden layers of the same colour */
  PLAYOUT_ONE_TRY = 1 << 3, /* the player gives up where a restart is due */
  PLAYOUT_TELLS = 1 << 4,   /* the player is told the chance with every plan */
  PLAYOUT_BUYS = 1 << 5,    /* the player adds one bottle in place of the first restart */
} PlayoutGame;

/* The game hides every layer again at a restart, and the player pours twice where that leaves one
 * behind. Each try has @n_undos, each of which takes back one such pour. */
Playout play_out (const WaterLevel *truth, PlayoutGame manner, guint n_undos);
