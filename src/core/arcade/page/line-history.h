/* The lines that were sent to a console, for Up and Down to bring back. Unlike the timeline, it
 * keeps those that were taken back. */
#pragma once

#include "core/arcade/document/document.h"

typedef struct
{
  GPtrArray *lines; /* oldest first */
  guint back;       /* how many lines before the one being typed */
} ArcadeLineHistory;

/* Starts with the last lines of @document, where it has lines. */
void arcade_line_history_init (ArcadeLineHistory *self, const ArcadeDocument *document);
void arcade_line_history_clear (ArcadeLineHistory *self);

/* Adds a line, and comes back to the one being typed. */
void arcade_line_history_note (ArcadeLineHistory *self,
                               const gint64 *inputs,
                               gsize count,
                               gboolean ascii);
/* Goes so many lines later, or earlier. Returns whether it moved. */
gboolean arcade_line_history_move (ArcadeLineHistory *self, int lines);
/* NULL at the line being typed. */
const char *arcade_line_history_get (const ArcadeLineHistory *self);
