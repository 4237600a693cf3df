/* Keeps each page's work in the user's state folder, so that it survives a restart or a kill. */
#pragma once

#include "ui/shell/page.h"

#define SOLVENT_TYPE_KEEPER (solvent_keeper_get_type ())
G_DECLARE_FINAL_TYPE (SolventKeeper, solvent_keeper, SOLVENT, KEEPER, GObject)

/* Loads @page with its last work, or else its first example, and emits "restored". From then on
 * it writes each change within a moment. */
SolventKeeper *solvent_keeper_new (SolventPage *page);

/* Starts writing any change that is still waiting; solvent_write_drain() waits for it. */
void solvent_keeper_flush (SolventKeeper *self);
/* Whether the last write failed, so that closing the window would lose the page's edits. */
gboolean solvent_keeper_is_failing (SolventKeeper *self);
