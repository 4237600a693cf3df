/* The state as something for the shell to draw: the cabinet, or else the console's text. */
#pragma once

#include "core/arcade/page/state.h"
#include "ui/shell/page/printable.h"

SolventPrintable *arcade_printable_get_printable (const ArcadeState *state);
