/* Turns the state into a scene to draw: on screen, and for Export, Print and History. */
#pragma once

#include "core/crucible/page/state.h"
#include "draw/crucible/scene.h"
#include "ui/shell/page/page.h"

/* It borrows from @state, so it lasts until the next change. */
DrawCrucibleScene crucible_drawing_get_scene (const CrucibleState *state);
SolventPrintable *crucible_drawing_get_printable (SolventPage *page);
