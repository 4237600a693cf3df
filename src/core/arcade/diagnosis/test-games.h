/* Games with the rules of the real ones, for Test My Solver. */
#pragma once

#include "core/arcade/rules/screen.h"
#include "core/base/random.h"
#include "core/intcode/machine/program.h"

/* A real game that is lost shows a score of 0. A test game shows this plus a number that depends on
 * every move of the paddle, so that each wrong joystick has a score of its own. */
#define ARCADE_TEST_GAMES_LOST 1000000

/* The screen's size, and where the ball starts out for the paddle. */
typedef struct
{
  int width, height;
  ArcadePoint paddle, ball;
} ArcadeTestGamesLayout;

/* At least 9 by 9. */
ArcadeTestGamesLayout arcade_test_games_lay_out (int width, int height, SolventRandom *random);
/* The ball is above the paddle, and both are inside the walls. The game may be one that cannot be
 * won, but it always ends. With @overdraws, it starts by drawing a block that it then draws over.
 */
IntcodeProgram *arcade_test_games_new (const ArcadeTestGamesLayout *layout,
                                       gboolean overdraws,
                                       SolventRandom *random);
