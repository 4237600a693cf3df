/* The classic ways to get the joystick wrong. */
#pragma once

#include "core/arcade/rules/screen.h"
#include "core/diagnosis/finding.h"

typedef enum
{
  ARCADE_STEERING_REVERSED,
  ARCADE_STEERING_STILL,
  ARCADE_STEERING_STALE_BALL,
  ARCADE_STEERING_LATE,
  ARCADE_STEERING_STALE_PADDLE,
  ARCADE_STEERING_AHEAD,
  ARCADE_STEERING_NEVER_RESTS,
  ARCADE_STEERING_BY_ROW,
  ARCADE_STEERING_MISTAKES,
} ArcadeSteeringMistake;

/* Before its first move a solver may have seen no frame, so there are four styles: that move
 * follows the mistake's rule, or is -1, 0 or 1. */
#define ARCADE_STEERING_STYLES 4

/* What a solver has seen of a game. Zero it to start. */
typedef struct
{
  gboolean started;
  int first_paddle;
  int previous_ball;
  int previous_paddle;
  int ball;
  int paddle;
} ArcadeSteering;

/* Call it once a frame, when the game waits. */
void arcade_steering_look (ArcadeSteering *self, const ArcadeScreen *screen);
int arcade_steering_get_joystick (const ArcadeSteering *self, ArcadeSteeringMistake mistake);

const SolventMistake *arcade_steering_get_mistake (ArcadeSteeringMistake mistake);
