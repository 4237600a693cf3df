/* The small pictures in History: of an entry's screenshot, or else a drawing of its puzzle. These
 * block, and any thread may call them. */
#pragma once

#include "core/document/session.h"
#include "ui/shell/page/printable.h"

#include <gtk/gtk.h>

/* A PNG file. NULL where there is neither a screenshot nor a @printable. */
GBytes *solvent_thumbnail_make (const SolventSession *work, const SolventPrintable *printable);
/* NULL where the entry has none. Given the name of its @screenshot, it shrinks that instead. */
GdkTexture *solvent_thumbnail_read (const char *history, const char *entry, const char *screenshot);
