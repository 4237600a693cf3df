/* Lists History's entries, and trims it to its bounds. These block. */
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
  const SolventKind *kind;   /* NULL where the entry is damaged */
  char *name;                /* printable; NULL where the kind is */
  char *progress;            /* printable, or NULL */
  char *screenshot;          /* the name of that file, or NULL */
  gboolean shows_screenshot; /* in its thumbnail; an older entry's is a drawing */
  gboolean modified;         /* it has edits that are in no file */
  gint64 date;               /* in seconds since 1970 */
  guint64 written;           /* in microseconds, to tell apart those of one date */
  guint64 bytes;
} SolventHistoryCard;

/* A SolventHistoryCard for each entry, newest first. */
GPtrArray *solvent_history_list (const char *history);

/* Whether @card's entry is a picture that gave no puzzle, and that the user has not worked on. */
gboolean solvent_history_list_is_unread_picture (const char *history,
                                                 const SolventHistoryCard *card);

/* Removes each entry that is the same as the one just @written, whatever an interrupted write has
 * left, and then the oldest of those that were only looked at, until History is within @bounds. It
 * spares the @open entries, which end in NULL, and the user's own work: whatever is modified.
 *
 * Where that work alone has reached @bounds, it returns the cards of the oldest part, without which
 * a quarter of History would be free. Otherwise it returns none. */
GPtrArray *solvent_history_list_trim (const char *history,
                                      const char *written,
                                      const char *const *open,
                                      SolventHistoryBounds bounds);
