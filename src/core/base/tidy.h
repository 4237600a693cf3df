/* Undoes what editors and chat programs do to a text that is pasted through them.
 *
 * Both change valid UTF-8 in place, and every line keeps its number. */
#pragma once

#include <glib.h>

/* Line ends become "\n", and typography (curly quotes, odd spaces and dashes) becomes ASCII. Text
 * in double quotes is left alone, so that names in a saved file come back as they were. */
void solvent_tidy_characters (char *text);

/* Where Markdown marks some of @text as code, only that stays. Fails on a second code block. */
gboolean solvent_tidy_code_marks (char *text, GError **error);
