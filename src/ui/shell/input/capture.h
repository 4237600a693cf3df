/* Capture from Screen: the desktop's Screenshot portal lets the user choose what to take. The
 * window is hidden until the portal has answered. */
#pragma once

#include "ui/shell/input/opener.h"

void solvent_capture (SolventOpener *opener);
