#include "core/intcode/machine/program.h"

#include "core/base/error.h"
#include "core/intcode/machine/instruction.h"
#include "core/intcode/machine/numbers.h"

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

/* Neither a level's colour, such as "#3584e4", nor a mark among a map's digits is a comment. */
static gboolean
starts_comment (const char *text, const char *hash, gboolean has_commas)
{
  if (strspn (hash + 1, "0123456789abcdefABCDEF") == 6 && !g_ascii_isalpha (hash[7]))
    return FALSE;
  return has_commas || hash[1] == ' ' || g_ascii_isalpha (hash[1]) ||
         (hash > text && hash[-1] == ' ');
}

char *
intcode_program_blank_comments (const char *text)
{
  gboolean has_commas = strchr (text, ',') != NULL;
  char *copy = g_strdup (text);

  for (char *hash = strchr (copy, '#'); hash != NULL; hash = strchr (hash + 1, '#'))
    if (starts_comment (copy, hash, has_commas))
      memset (hash, ' ', strcspn (hash, "\n"));
  return copy;
}

IntcodeProgram *
intcode_program_parse (const char *text, GError **error)
{
  g_autofree char *uncommented = NULL;
  g_autofree gint64 *words = NULL;
  gsize length = 0;

  if (strlen (text) > INTCODE_MAX_TEXT_BYTES)
    {
      solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                         _ ("A program may take at most %d MiB of text"),
                         (int) (INTCODE_MAX_TEXT_BYTES >> 20));
      return NULL;
    }
  if (strchr (text, '#') != NULL)
    text = uncommented = intcode_program_blank_comments (text);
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
