/* Plays from what is on the screen, and knows when to give up. */
#pragma once

#include "core/arcade/rules/game.h"

/* Zero it to start, and clear it whenever the game moves by other means. */
typedef struct
{
  gboolean started;
  guint fewest_blocks;
  guint64 progress_frame; /* when that low was reached */
  guint64 progress_step;
  guint64 next_memory; /* how many frames after it to remember the game */
  ArcadeGame remembered;
} ArcadeAutopilot;

void arcade_autopilot_clear (ArcadeAutopilot *self);

/* Gives the joystick for a game that is waiting. Returns FALSE where it will never finish. */
gboolean arcade_autopilot_steer (ArcadeAutopilot *self, const ArcadeGame *game, int *joystick);

/* The joystick that moves the paddle towards @column. */
int arcade_autopilot_joystick_towards (const ArcadeScreen *screen, int column);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ArcadeAutopilot, arcade_autopilot_clear)
