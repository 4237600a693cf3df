#include "core/intcode/program.h"

#include "core/base/error.h"
#include "core/intcode/instruction.h"
#include "core/intcode/numbers.h"

#include <glib/gi18n.h>

static IntcodeProgram *
program_new_take (gint64 *words, gsize length)
{
  IntcodeProgram *self = g_atomic_rc_box_new (IntcodeProgram);

  *self = (IntcodeProgram){ length, words };
  return self;
}

IntcodeProgram *
intcode_program_new (const gint64 *words, gsize length)
{
  return program_new_take (g_memdup2 (words, length * sizeof *words), length);
}

IntcodeProgram *
intcode_program_parse (const char *text, GError **error)
{
  g_autofree gint64 *words = NULL;
  gsize length = 0;

  if (strlen (text) > INTCODE_MAX_TEXT_BYTES)
    {
      solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                         _ ("A program may take at most %d MiB of text"),
                         (int) (INTCODE_MAX_TEXT_BYTES >> 20));
      return NULL;
    }
  words = intcode_numbers_parse_words (text, &length, error);
  if (words == NULL)
    return NULL;

  if (length == 0)
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("The program has no numbers in it"));
  /* Without this, every narrow grid of digits would pass for a program. */
  else if (length > 1 && strchr (text, ',') == NULL && words[0] > INTCODE_LARGEST_INSTRUCTION)
    solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, text, text + strspn (text, " \t\n\v\f"),
                          _ ("These numbers have no commas, and do not start with an instruction"));
  else
    return program_new_take (g_steal_pointer (&words), length);
  return NULL;
}

IntcodeProgram *
intcode_program_ref (IntcodeProgram *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
program_clear (gpointer data)
{
  g_free (((IntcodeProgram *) data)->words);
}

void
intcode_program_unref (IntcodeProgram *self)
{
  g_atomic_rc_box_release_full (self, program_clear);
}
