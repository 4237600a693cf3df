/* The one way in which another document takes a page: by Open, paste, a drop, an example, New or
 * Deal. Unsaved edits are asked about first, and Undo brings the old one back, name and file too.
 */
#pragma once

#include "ui/shell/saver.h"

/* Takes @content. @callback may be NULL, and hears whether the page has it now. */
void solvent_replace_with (SolventPage *page,
                           gpointer content,
                           const SolventOrigin *origin,
                           SolventDoneFunc callback,
                           gpointer user_data);
/* The same, for a document that the page has made, and that has no file yet. */
void solvent_replace_with_new (SolventPage *page, gpointer content, const char *name);
