#include "core/arcade/kind.h"

#include "core/arcade/saved/saved.h"
#include "core/base/error.h"
#include "core/intcode/assembly/assemble.h"

#include <glib/gi18n.h>

/* Enough to get past any opening comment. */
#define START_BYTES (1 << 16)
#define RESEMBLANCE_SAMPLE 400
/* What a name takes in memory, with its place in the list and in the table. */
#define NAME_BYTES 96

/* A few bytes of source can ask for more words than a saved file has room for. */
static gboolean
check_can_be_saved (const IntcodeProgram *program, GError **error)
{
  gsize bytes = 0;

  for (gsize i = 0; i < program->length; i++)
    {
      bytes += program->words[i] < 0 ? 3 : 2;
      for (gint64 rest = program->words[i] / 10; rest != 0; rest /= 10)
        bytes++;
    }
  return bytes <= INTCODE_MAX_TEXT_BYTES ||
         solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                            _ ("A program may take at most %d MiB of text"),
                            (int) (INTCODE_MAX_TEXT_BYTES >> 20));
}

static ArcadeDocument *
from_source (const char *text, GError **error)
{
  g_autoptr (IntcodeNames) labels = intcode_names_new ();
  g_autoptr (IntcodeProgram) program = intcode_assemble_named (text, labels, error);
  ArcadeDocument *document;

  if (program == NULL || !check_can_be_saved (program, error))
    return NULL;
  document = arcade_document_new (program);
  arcade_document_set_names (document, labels);
  return document;
}

static gpointer
from_text (const char *text, SolventBudget *budget, gpointer *draft, GError **error)
{
  g_autoptr (IntcodeProgram) program = NULL;

  if (intcode_assemble_recognises (text))
    return from_source (text, error);
  program = intcode_program_parse (text, error);
  return program != NULL ? arcade_document_new (program) : NULL;
}

/* A map or a level may also be numbers and commas, but theirs are short and never negative. */
static int
resemblance_of_numbers (const char *text)
{
  int commas = 0, letters = 0, long_numbers = 0, digits = 0, lines = 1, brackets = 0;

  text += strspn (text, " \t\n");
  for (const char *p = text; *p != '\0' && p < text + RESEMBLANCE_SAMPLE; p++)
    {
      digits = g_ascii_isdigit (*p) ? digits + 1 : 0;
      long_numbers += digits == 2;
      commas += *p == ',';
      letters += g_ascii_isalpha (*p);
      brackets += *p == '[';
      lines += *p == '\n' && p[1] != '\0';
    }

  if (commas == 0 || letters > 2 * commas || brackets > 1)
    return 0;
  if (long_numbers * 5 >= commas)
    return 90;
  return lines == 1 && letters < commas ? 70 : 10;
}

static int
resemblance (const char *text)
{
  g_autofree char *start = g_strndup (text, START_BYTES);
  g_autofree char *numbers = intcode_program_blank_comments (start);

  return intcode_assemble_recognises (start) ? 100 : resemblance_of_numbers (numbers);
}

static char *
describe (gconstpointer content)
{
  guint length = ((const ArcadeDocument *) content)->program->length;

  return g_strdup_printf (ngettext ("Program of %u Word", "Program of %u Words", length), length);
}

static gpointer
from_json (JsonObject *object, GError **error)
{
  return arcade_saved_read (object, error);
}

static void
to_json (gconstpointer content, JsonObject *object)
{
  arcade_saved_write (content, object);
}

static gpointer
copy (gconstpointer content)
{
  return arcade_document_copy (content);
}

static gsize
weigh (gconstpointer content, gconstpointer other)
{
  const ArcadeDocument *self = content, *shared = other;
  gsize bytes =
      sizeof *self + arcade_inputs_weigh (&self->inputs, shared != NULL ? &shared->inputs : NULL);

  if (shared == NULL || shared->program != self->program)
    bytes += self->program->length * sizeof (gint64);
  if (shared == NULL || shared->edits != self->edits)
    bytes += self->edits->len * sizeof (ArcadeEdit);
  if (shared == NULL || shared->names != self->names)
    bytes += (gsize) self->names->list->len * NAME_BYTES;
  return bytes;
}

const SolventKind arcade_kind = {
  .id = "arcade",
  .noun = N_ ("an Intcode program"),
  .from_text = from_text,
  .resemblance = resemblance,
  .describe = describe,
  .from_json = from_json,
  .to_json = to_json,
  .copy = copy,
  .weigh = weigh,
  .free = (GDestroyNotify) arcade_document_free,
};
