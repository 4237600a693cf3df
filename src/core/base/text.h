/* Makes text that a parser can trust from bytes as people save them, and quotes text safely. */
#pragma once

#include <glib.h>

/* Takes UTF-8, UTF-16, UTF-32 and Windows-1252. Returns valid UTF-8, which may start with a byte
 * order mark and which the caller frees; or NULL, where @bytes are not text. */
char *solvent_text_to_utf8 (GBytes *bytes);

/* Returns valid UTF-8 with "\n" line ends, which the caller frees.
 *
 * It takes any of those encodings, and undoes what editors and chat programs do: typography becomes
 * ASCII, and of Markdown with code in it only the code stays. Every line keeps its number.
 * Refuses what is plainly no puzzle: nothing, binary data, a web page, a request to log in. */
char *solvent_text_decode (GBytes *bytes, GError **error);

/* A line of a text, without the white space around it. Zero it to start a walk. */
typedef struct
{
  const char *start;
  const char *end; /* one past the last character; equal to start for a blank line */
  guint number;    /* from 1 */
  const char *next;
} SolventLine;

/* Moves @line to the next line of @text. A final newline does not start another line. */
gboolean solvent_text_next_line (const char *text, SolventLine *line);

/* Returns @text with control characters, direction overrides and invalid bytes spelled out as
 * escapes, so that it is safe on a terminal and on one line of a label. The caller frees it. */
char *solvent_text_printable (const char *text);

/* Returns the text from @start to @end, printable and cut short, for quoting in a message. */
char *solvent_text_excerpt (const char *start, const char *end);
