/* Small games with the rules of the real ones, for Test My Solver. */
#pragma once

#include "core/base/random.h"
#include "core/intcode/machine/program.h"

/* A real game that is lost shows a score of 0. A test game shows this plus a number that depends on
 * every move of the paddle, so that each wrong joystick has a score of its own. */
#define ARCADE_TEST_GAMES_LOST 1000000

/* At least 9 by 9. The game may be one that cannot be won, but it always ends. With @overdraws, it
 * starts by drawing a block that it then draws over. */
IntcodeProgram *
arcade_test_games_new (int width, int height, gboolean overdraws, SolventRandom *random);
