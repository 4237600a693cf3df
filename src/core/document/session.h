/* A session is what autosave writes of a page: a saved file with one more member, "session", which
 * holds what the title bar shows, where Save goes, and what History needs. */
#pragma once

#include "core/document/undo.h"

/* In the year 9999, where GDateTime ends. */
#define SOLVENT_SESSION_LAST_DATE G_GINT64_CONSTANT (253400000000)

typedef struct
{
  const SolventKind *kind;
  gpointer content; /* owned; steal it to keep it */
  SolventOrigin origin;
  gint64 date;         /* of the last change, in seconds since 1970; 0 in a file that has none */
  JsonObject *picture; /* once read: its screenshot's "checksum" and marks; owned, or NULL */
} SolventSession;

/* Takes @content, and copies @origin. */
SolventSession *
solvent_session_new (const SolventKind *kind, gpointer content, const SolventOrigin *origin);
void solvent_session_free (SolventSession *self);

/* NULL where @bytes are damaged, or hold another puzzle than @kind, which may be NULL for any.
 * Work from before there was a History is given the name of a new entry. */
SolventSession *solvent_session_read (const SolventKind *kind, GBytes *bytes);
GBytes *solvent_session_write (const SolventSession *self);
/* Whether it deserves an entry in History: it was edited or saved, or its kind says so. */
gboolean solvent_session_is_worth_keeping (const SolventSession *self);
/* The file that the work was read from, where that was a picture; otherwise NULL. Borrowed. */
GBytes *solvent_session_get_screenshot (const SolventSession *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventSession, solvent_session_free)
