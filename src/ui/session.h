/* Keeps each page's work in the user's state folder, so that it survives a restart or a kill. */
#pragma once

#include "page.h"

#define SOLVENT_TYPE_SESSION (solvent_session_get_type ())
G_DECLARE_FINAL_TYPE (SolventSession, solvent_session, SOLVENT, SESSION, GObject)

/* Loads @page with its last work, or else its first example, and emits "restored". From then on
 * it writes each change within a moment. */
SolventSession *solvent_session_new (SolventPage *page);

/* Starts writing any change that is still waiting; solvent_write_drain() waits for it. */
void solvent_session_flush (SolventSession *self);
/* Whether the last write failed, so that closing the window would lose the page's edits. */
gboolean solvent_session_is_failing (SolventSession *self);
