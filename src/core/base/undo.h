/* Undo and redo over whole states, which are never changed once pushed. */
#pragma once

#include <glib.h>

typedef struct _SolventUndo SolventUndo;

/* Forgets the oldest states once those held weigh more than @max_bytes. */
SolventUndo *solvent_undo_new (GDestroyNotify free_state, gsize max_bytes);
void solvent_undo_free (SolventUndo *self);

/* Both take @state, which weighs about @bytes, and make it the present one. Pushing drops what
 * could be redone; resetting drops everything. */
void solvent_undo_push (SolventUndo *self, gpointer state, gsize bytes);
void solvent_undo_reset (SolventUndo *self, gpointer state, gsize bytes);

/* These return the present state, which stays the history's, after any move that is possible. */
gpointer solvent_undo_get (SolventUndo *self);
gpointer solvent_undo_back (SolventUndo *self);
gpointer solvent_undo_forward (SolventUndo *self);

gboolean solvent_undo_can_go_back (SolventUndo *self);
gboolean solvent_undo_can_go_forward (SolventUndo *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventUndo, solvent_undo_free)
