/* Guesses whether a program is a cabinet game, and whether it prints text. */
#pragma once

#include "core/arcade/rules/game.h"

/* How to present @program, going by the start of its output. Takes a few milliseconds at most. */
ArcadeWiring arcade_detect_wiring (const IntcodeProgram *program);

/* Whether @program starts by printing text. */
gboolean arcade_detect_ascii (const IntcodeProgram *program);
