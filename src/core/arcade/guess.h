/* What sort of program this is. */
#pragma once

#include "core/arcade/game.h"

/* How to present @program, going by the start of its output. Takes a few milliseconds at most. */
ArcadeWiring arcade_guess_wiring (const IntcodeProgram *program);

/* Whether @program starts by printing text. */
gboolean arcade_guess_ascii (const IntcodeProgram *program);
