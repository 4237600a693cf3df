/* Both parts' answers, worked out in the background. It emits "played" with the autopilot's
 * joystick, a GArray of gint64, when they come. */
#pragma once

#include "core/arcade/player.h"

#include <adwaita.h>

#define SOLVENT_TYPE_ARCADE_ANSWERS (solvent_arcade_answers_get_type ())
G_DECLARE_FINAL_TYPE (SolventArcadeAnswers, solvent_arcade_answers, SOLVENT, ARCADE_ANSWERS, AdwBin)

/* Does nothing where it has these answers, or is working on them. NULL forgets them. */
void solvent_arcade_answers_solve (SolventArcadeAnswers *self, IntcodeProgram *program);
