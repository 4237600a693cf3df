/* The paddle moves before the ball does and just as fast, so a paddle that heads for the ball's
 * present column is under it whenever it lands. Aiming ahead of the ball loses.
 *
 * While no block breaks, the game is remembered at ever longer intervals (Brent's method). Meeting
 * a remembered state again proves that play goes round in a circle. A game that never repeats,
 * because it counts its frames, is given up after far longer than any ball needs. */
#include "core/arcade/solver/autopilot.h"

#define FIRST_MEMORY 256
#define PATIENCE_FRAMES 250000
#define PATIENCE_FRAMES_PER_TILE 8
#define PATIENCE_STEPS ((guint64) 1 << 30)

void
arcade_autopilot_clear (ArcadeAutopilot *self)
{
  arcade_game_clear (&self->remembered);
  self->started = FALSE;
}

static gboolean
is_same_point (ArcadePoint a, ArcadePoint b)
{
  return a.x == b.x && a.y == b.y;
}

static gboolean
is_same_game (const ArcadeGame *a, const ArcadeGame *b)
{
  return is_same_point (a->screen.ball, b->screen.ball) &&
         is_same_point (a->screen.paddle, b->screen.paddle) &&
         a->screen.blocks == b->screen.blocks && a->machine.ip == b->machine.ip &&
         a->machine.base == b->machine.base && a->machine.size == b->machine.size &&
         memcmp (a->machine.memory, b->machine.memory, a->machine.size * sizeof (gint64)) == 0;
}

static gboolean
is_hopeless (ArcadeAutopilot *self, const ArcadeGame *game)
{
  guint64 tiles = (guint64) game->screen.width * game->screen.height;
  guint64 idle_frames = game->frame - self->progress_frame;
  /* Comparing a large memory at every frame would cost more than the proof saves. */
  gboolean comparable = game->machine.size <= G_MAXUINT16;

  if (idle_frames > FIRST_MEMORY && comparable && is_same_game (game, &self->remembered))
    return TRUE;
  if (idle_frames == self->next_memory && comparable)
    {
      arcade_game_clear (&self->remembered);
      arcade_game_init_copy (&self->remembered, game);
      self->next_memory *= 2;
    }
  return idle_frames > PATIENCE_FRAMES + PATIENCE_FRAMES_PER_TILE * tiles ||
         game->machine.steps - self->progress_step > PATIENCE_STEPS;
}

int
arcade_autopilot_joystick_towards (const ArcadeScreen *screen, int column)
{
  int paddle = arcade_screen_get_paddle_column (screen);

  return paddle < 0 || column < 0 ? 0 : (column > paddle) - (column < paddle);
}

gboolean
arcade_autopilot_steer (ArcadeAutopilot *self, const ArcadeGame *game, int *joystick)
{
  guint blocks = game->screen.blocks;

  /* A game may show an empty title screen before it draws its blocks. */
  if (!self->started || blocks < self->fewest_blocks || (self->fewest_blocks == 0 && blocks > 0))
    {
      self->started = TRUE;
      self->fewest_blocks = blocks;
      self->progress_frame = game->frame;
      self->progress_step = game->machine.steps;
      self->next_memory = FIRST_MEMORY;
    }
  else if (is_hopeless (self, game))
    return FALSE;

  *joystick = arcade_autopilot_joystick_towards (&game->screen, game->screen.ball.x);
  return TRUE;
}
