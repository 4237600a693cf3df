/* Keeps a page's work in the user's state folder, so that it survives a restart or a kill, and
 * in History, so that it survives being replaced. */
#pragma once

#include "ui/shell/storage/saver.h"

#define SOLVENT_TYPE_AUTOSAVE (solvent_autosave_get_type ())
G_DECLARE_FINAL_TYPE (SolventAutosave, solvent_autosave, SOLVENT, AUTOSAVE, GObject)

/* Loads @page with its last work, or else its first example, and emits "restored". From then on
 * it writes each change within a moment, and tries again where that fails. It emits
 * "history-written", with the entry's name, each time that it has written to History. */
SolventAutosave *solvent_autosave_new (SolventPage *page);

/* Brings the page's entry in History up to date. That happens by itself when the document is
 * replaced; until then, each change goes only to the state file. */
void solvent_autosave_update_history (SolventAutosave *self);

/* For closing, one call at a time. Calls back with TRUE once the page has nothing to lose: its work
 * is on disk or, where it cannot be kept, the user has saved or discarded it. */
void solvent_autosave_flush (SolventAutosave *self, SolventDoneFunc callback, gpointer user_data);
