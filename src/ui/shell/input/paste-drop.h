/* Opens the files, text and pictures that arrive by paste or by drag and drop. */
#pragma once

#include "ui/shell/input/opener.h"

void solvent_paste_drop_paste (SolventOpener *opener);
/* The caller adds it to the widget that takes drops. */
GtkEventController *solvent_paste_drop_new_target (SolventOpener *opener);
