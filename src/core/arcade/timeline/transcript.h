/* A program's input and output, in order. Only a stretch around the present is kept. */
#pragma once

#include "core/arcade/rules/game.h"

/* The time to lay a line out grows with the square of its length. */
#define ARCADE_TRANSCRIPT_LONGEST_LINE 2000

typedef struct
{
  GArray *events;
  guint64 first; /* how many came before those that are kept */
} ArcadeTranscript;

void arcade_transcript_init (ArcadeTranscript *self);
void arcade_transcript_clear (ArcadeTranscript *self);

/* Notes the value that @game has just read or written. Noting it again on a replay is harmless. */
void arcade_transcript_note (ArcadeTranscript *self,
                             const ArcadeGame *game,
                             gint64 value,
                             gboolean is_input);
/* Forgets all that comes after @game. */
void arcade_transcript_cut (ArcadeTranscript *self, const ArcadeGame *game);

/* At most @max_events that lead up to @game, as text that the caller frees. As numbers, each
 * input has "> " before it, and a tile's three outputs share a line. A line that is too long
 * has "…" in place of its start.
 *
 * @typed may be NULL. It is filled with a byte for each of the text's, which is 1 for input. */
char *arcade_transcript_to_text (const ArcadeTranscript *self,
                                 const ArcadeGame *game,
                                 gboolean ascii,
                                 guint max_events,
                                 GString *typed);
