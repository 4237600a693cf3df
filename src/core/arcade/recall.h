/* The lines that were sent to a console, for Up and Down to bring back. Unlike the timeline, it
 * keeps those that were taken back. */
#pragma once

#include "core/arcade/document.h"

typedef struct
{
  GPtrArray *lines; /* oldest first */
  guint back;       /* how many lines before the one being typed */
} ArcadeRecall;

/* Starts with the last lines of @document, where it has lines. */
void arcade_recall_init (ArcadeRecall *self, const ArcadeDocument *document);
void arcade_recall_clear (ArcadeRecall *self);

/* Adds a line, and comes back to the one being typed. */
void arcade_recall_note (ArcadeRecall *self, const gint64 *inputs, gsize count, gboolean ascii);
/* Goes so many lines later, or earlier. Returns whether it moved. */
gboolean arcade_recall_move (ArcadeRecall *self, int lines);
/* NULL at the line being typed. */
const char *arcade_recall_get (const ArcadeRecall *self);
