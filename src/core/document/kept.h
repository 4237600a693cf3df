/* A page's work as it is kept between runs: a saved file with one more member, "session", which
 * holds what the title bar shows, where Save goes, and what History needs. */
#pragma once

#include "core/document/undo.h"

/* In the year 9999, where GDateTime ends. */
#define SOLVENT_KEPT_LAST_DATE G_GINT64_CONSTANT (253400000000)

typedef struct
{
  const SolventKind *kind;
  gpointer content; /* owned; steal it to keep it */
  SolventOrigin origin;
  gint64 date;         /* of the last change, in seconds since 1970; 0 in a file that has none */
  JsonObject *picture; /* once read: its screenshot's "checksum" and marks; owned, or NULL */
} SolventKept;

/* Takes @content, and copies @origin. */
SolventKept *
solvent_kept_new (const SolventKind *kind, gpointer content, const SolventOrigin *origin);
void solvent_kept_free (SolventKept *self);

/* NULL where @bytes are damaged, or hold another puzzle than @kind, which may be NULL for any.
 * Work from before there was a History is given the name of a new entry. */
SolventKept *solvent_kept_read (const SolventKind *kind, GBytes *bytes);
GBytes *solvent_kept_write (const SolventKept *self);
/* As in SolventKind. Whatever was edited or saved is. */
gboolean solvent_kept_is_worth_keeping (const SolventKept *self);
/* The file that the work was read from, where that was a picture; otherwise NULL. Borrowed. */
GBytes *solvent_kept_get_screenshot (const SolventKept *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventKept, solvent_kept_free)
