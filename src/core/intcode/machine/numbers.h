/* Lists of numbers as text. */
#pragma once

#include <glib.h>

/* Reads numbers split by commas or white space, as a GArray of gint64, which may be empty. */
GArray *intcode_numbers_parse (const char *text, GError **error);
/* The same for a line that a user typed. As @ascii, it gives the characters and a newline. */
GArray *intcode_numbers_parse_input (const char *line, gboolean ascii, GError **error);
/* The same for the text of a program, where one comma calls for commas throughout, and where lines
 * may have been cut at a fixed width. Returns @count words, which the caller frees. */
gint64 *intcode_numbers_parse_words (const char *text, gsize *count, GError **error);
/* "1,2,3". The caller frees it. */
char *intcode_numbers_to_text (const gint64 *numbers, gsize count);
