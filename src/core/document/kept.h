/* A page's work as it is kept between runs: a saved file with one more member, "session", which
 * holds what the title bar shows and where Save goes. */
#pragma once

#include "core/document/undo.h"

typedef struct
{
  const SolventKind *kind;
  gpointer content; /* owned; steal it to keep it */
  SolventOrigin origin;
} SolventKept;

/* Takes @content, and copies @origin. */
SolventKept *
solvent_kept_new (const SolventKind *kind, gpointer content, const SolventOrigin *origin);
void solvent_kept_free (SolventKept *self);

/* NULL where @bytes are damaged, or hold another puzzle. */
SolventKept *solvent_kept_read (const SolventKind *kind, GBytes *bytes);
GBytes *solvent_kept_write (const SolventKept *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolventKept, solvent_kept_free)
