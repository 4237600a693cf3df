/* The state as something to draw: on screen, and for the shell. */
#pragma once

#include "core/crucible/state.h"
#include "draw/crucible/scene.h"
#include "ui/shell/page.h"

/* It borrows from @state, so it lasts until the next change. */
DrawCrucibleScene crucible_picture_get_scene (const CrucibleState *state);
SolventPortrait *crucible_picture_portray (SolventPage *page, const CrucibleState *state);
