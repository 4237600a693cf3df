/* The state as something for the shell to draw: the cabinet, or else the console's text. */
#pragma once

#include "core/arcade/state.h"
#include "ui/shell/portrait.h"

SolventPortrait *arcade_picture_portray (const ArcadeState *state);
