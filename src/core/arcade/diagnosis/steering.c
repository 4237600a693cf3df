#include "core/arcade/diagnosis/steering.h"

#include <glib/gi18n.h>

static const SolventMistake mistakes[ARCADE_STEERING_MISTAKES] = {
  [ARCADE_STEERING_REVERSED] = { "joystick-reversed",
                                 N_ ("Pushing the joystick away from the ball"),
                                 ARCADE_STEERING_STYLES },
  [ARCADE_STEERING_STILL] = { "joystick-still", N_ ("Never moving the joystick"),
                              ARCADE_STEERING_STYLES },
  [ARCADE_STEERING_STALE_BALL] = { "joystick-stale",
                                   N_ ("Steering by where the ball was a frame ago"),
                                   ARCADE_STEERING_STYLES },
  [ARCADE_STEERING_LATE] = { "joystick-late",
                             N_ ("Sending a stale joystick: each move comes a frame late"),
                             ARCADE_STEERING_STYLES },
  [ARCADE_STEERING_STALE_PADDLE] = { "paddle-stale",
                                     N_ ("Steering as if the paddle were still where it started"),
                                     ARCADE_STEERING_STYLES },
  [ARCADE_STEERING_AHEAD] = { "joystick-ahead", N_ ("Aiming a step ahead of the ball"),
                              ARCADE_STEERING_STYLES },
  [ARCADE_STEERING_NEVER_RESTS] = { "joystick-never-rests",
                                    N_ ("Moving on when the paddle is already under the ball"),
                                    ARCADE_STEERING_STYLES },
  [ARCADE_STEERING_BY_ROW] = { "joystick-by-row",
                               N_ ("Steering by y instead of x, and so always to the left"),
                               ARCADE_STEERING_STYLES },
};

void
arcade_steering_look (ArcadeSteering *self, const ArcadeScreen *screen)
{
  self->previous_ball = self->started ? self->ball : screen->ball.x;
  self->previous_paddle = self->paddle;
  self->ball = screen->ball.x;
  self->paddle = arcade_screen_get_paddle_column (screen);
  if (!self->started)
    self->first_paddle = self->previous_paddle = self->paddle;
  self->started = TRUE;
}

int
arcade_steering_get_joystick (const ArcadeSteering *self, ArcadeSteeringMistake mistake)
{
  int gap = self->ball - self->paddle;
  const int pulls[ARCADE_STEERING_MISTAKES] = {
    [ARCADE_STEERING_REVERSED] = -gap,
    [ARCADE_STEERING_STILL] = 0,
    [ARCADE_STEERING_STALE_BALL] = self->previous_ball - self->paddle,
    [ARCADE_STEERING_LATE] = self->previous_ball - self->previous_paddle,
    [ARCADE_STEERING_STALE_PADDLE] = self->ball - self->first_paddle,
    [ARCADE_STEERING_AHEAD] = gap + self->ball - self->previous_ball,
    [ARCADE_STEERING_NEVER_RESTS] = gap > 0 ? 1 : -1,
    [ARCADE_STEERING_BY_ROW] = -1,
  };

  return CLAMP (pulls[mistake], -1, 1);
}

const SolventMistake *
arcade_steering_get_mistake (ArcadeSteeringMistake mistake)
{
  return &mistakes[mistake];
}
