/* The assembler's view of its text: names, punctuation, characters and expressions. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *text;
  const char *next;
  GHashTable *symbols; /* from a name to its gint64 */
  /* On the first pass, a name that is not yet defined stands for 0 unless its value is needed. */
  gboolean first_pass;
  GError **error;
} IntcodeSource;

/* All of these skip the spaces before what they read, and fail by setting self->error. */

/* Returns the next character, where a comment or a newline reads as '\0'. */
char intcode_source_peek (IntcodeSource *self);
gboolean intcode_source_accept (IntcodeSource *self, char c);
gboolean intcode_source_expect (IntcodeSource *self, char c);
/* NULL, with no error, where no name comes next. The caller frees it. */
char *intcode_source_accept_name (IntcodeSource *self);

/* One character between quotes, with no spaces skipped. */
gboolean intcode_source_read_character (IntcodeSource *self, gint64 *value);
/* With @needed, every name in it must have been defined above. */
gboolean intcode_source_read_expression (IntcodeSource *self, gboolean needed, gint64 *value);

/* @format has one %s, for the word at @position. Returns FALSE. */
gboolean intcode_source_fail (IntcodeSource *self, const char *position, const char *format);
