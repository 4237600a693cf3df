/* History as a whole: what it holds, and keeping that within bounds. These block. */
#pragma once

#include "core/base/kind.h"

typedef struct
{
  guint entries;
  guint64 bytes;
} SolventHistoryBounds;

#define SOLVENT_HISTORY_BOUNDS ((SolventHistoryBounds){ 200, (guint64) 250 * 1000 * 1000 })

typedef struct
{
  char *entry;
  const SolventKind *kind; /* NULL where the entry is damaged, and so is the name */
  char *name;              /* printable, as the progress is */
  char *progress;          /* or NULL */
  gboolean modified;       /* it has edits that are in no file */
  gint64 date;             /* in seconds since 1970 */
  guint64 written;         /* in microseconds, to tell apart those of one date */
  guint64 bytes;
} SolventHistoryCard;

/* A SolventHistoryCard for each entry, newest first. */
GPtrArray *solvent_history_list (const char *history);

/* Removes each entry that is the same as the @spared one, then the oldest until the rest are
 * within @bounds, and whatever an interrupted write has left. */
void
solvent_history_list_trim (const char *history, const char *spared, SolventHistoryBounds bounds);
