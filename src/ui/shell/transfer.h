/* Files, text and pictures that arrive by paste or by drag and drop. */
#pragma once

#include "ui/shell/opener.h"

void solvent_transfer_paste (SolventOpener *opener);
/* The caller adds it to the widget that takes drops. */
GtkEventController *solvent_transfer_drop_target_new (SolventOpener *opener);
