/* A picture that nobody has asked for just now, such as one in the watched folder. It opens by
 * itself where that disturbs nothing, and is otherwise offered in a notice. */
#pragma once

#include "ui/shell/input/opener.h"

#define SOLVENT_TYPE_UNASKED (solvent_unasked_get_type ())
G_DECLARE_FINAL_TYPE (SolventUnasked, solvent_unasked, SOLVENT, UNASKED, GObject)

/* Drop it before @opener or @page_stack. */
SolventUnasked *solvent_unasked_new (SolventOpener *opener, SolventPageStack *page_stack);
/* Takes @input, which holds a document that was read from a picture. */
void solvent_unasked_receive (SolventUnasked *self, SolventInput *input);
