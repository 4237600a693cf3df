/* Decides what to do with a new picture from the watched folder. It opens by itself if that would
 * not interrupt the user, and is otherwise offered in a notice. */
#pragma once

#include "ui/shell/input/opener.h"

#define SOLVENT_TYPE_AUTO_OPEN (solvent_auto_open_get_type ())
G_DECLARE_FINAL_TYPE (SolventAutoOpen, solvent_auto_open, SOLVENT, AUTO_OPEN, GObject)

/* Drop it before @opener or @page_stack. */
SolventAutoOpen *solvent_auto_open_new (SolventOpener *opener, SolventPageStack *page_stack);
/* Takes @input, which holds a document that was read from a picture. */
void solvent_auto_open_receive (SolventAutoOpen *self, SolventInput *input);
