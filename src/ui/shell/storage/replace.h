/* The one way in which a page's document is replaced: by Open, paste, a drop, an example, New,
 * Deal or History. The old one stays in History, and Undo brings it back, name and file too. The
 * user is asked first about edits that their file lacks, and about those that History cannot keep.
 */
#pragma once

#include "ui/shell/storage/saver.h"

/* Takes @content. @callback may be NULL, and hears whether the page has it now. */
void solvent_replace_with (SolventPage *page,
                           gpointer content,
                           const SolventOrigin *origin,
                           SolventDoneFunc callback,
                           gpointer user_data);
/* The same, for a document that the page has made, and that has no file yet. */
void solvent_replace_with_new (SolventPage *page, gpointer content, const char *name);
/* Whether the user would be asked first. */
gboolean solvent_replace_would_ask (SolventPage *page);
