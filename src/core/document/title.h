/* What a document is called. One that came with no name has a placeholder, which says how it came,
 * and is shown by what it holds, as that is now. */
#pragma once

#include "core/base/kind.h"

#include <glib/gi18n.h>

/* The placeholders. Translate them. */
#define SOLVENT_TITLE_PASTED N_ ("Pasted input")
#define SOLVENT_TITLE_DROPPED N_ ("Dropped input")
#define SOLVENT_TITLE_CAPTURED N_ ("Screen capture")
#define SOLVENT_TITLE_FROM_PHONE N_ ("Screenshot from the phone")
#define SOLVENT_TITLE_TYPED N_ ("New Level")

gboolean solvent_title_is_placeholder (const char *name);
/* @name, or in place of a placeholder a description of @content. The caller frees it. */
char *solvent_title_make (const SolventKind *kind, gconstpointer content, const char *name);
