/* An Intcode program. */
#pragma once

#include <glib.h>

/* Leaves room for a full history in a saved file, so that whatever opens can be saved. */
#define INTCODE_MAX_TEXT_BYTES ((gsize) 40 << 20)

/* Shared by reference, and not changed once made. */
typedef struct
{
  gsize length; /* from 1 to INTCODE_ADDRESS_LIMIT */
  gint64 *words;
} IntcodeProgram;

/* Copies @words. */
IntcodeProgram *intcode_program_new (const gint64 *words, gsize length);
/* Reads the output of solvent_text_decode(). */
IntcodeProgram *intcode_program_parse (const char *text, GError **error);
/* @text with spaces in place of its “#” comments. The caller frees it. */
char *intcode_program_blank_comments (const char *text);
IntcodeProgram *intcode_program_ref (IntcodeProgram *self);
void intcode_program_unref (IntcodeProgram *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IntcodeProgram, intcode_program_unref)
