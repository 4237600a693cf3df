/* The two answers, found by running the program. */
#pragma once

#include "core/arcade/rules/game.h"
#include "core/base/budget.h"

/* Runs @game to its end: a demo as it is, and a game with the autopilot at the joystick. That
 * leaves it halted, won, lost or stuck. Fails on a fault, where a demo asks for input, and where
 * @budget says to stop. The joystick goes in @inputs, unless that is NULL, as far as a history
 * could hold it. */
gboolean arcade_solve (ArcadeGame *game, GArray *inputs, SolventBudget *budget, GError **error);

/* Is told of an instruction that has just run. Returns FALSE to end the run there. */
typedef gboolean (*ArcadeSolveWatcher) (const ArcadeGame *game,
                                        const IntcodeStep *step,
                                        gpointer data);
/* The same run, an instruction at a time, which is many times as slow. */
gboolean arcade_solve_watched (ArcadeGame *game,
                               ArcadeSolveWatcher watcher,
                               gpointer data,
                               SolventBudget *budget,
                               GError **error);
