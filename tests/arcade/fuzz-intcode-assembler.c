/* Whatever assembles, or reads as a program, comes back exactly from its disassembly. */
#include "core/base/text.h"
#include "core/intcode/assembly/assemble.h"
#include "core/intcode/assembly/disassemble.h"
#include "support.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autofree char *text = solvent_text_decode (bytes, NULL);
  g_autoptr (IntcodeProgram) program = NULL;
  g_autoptr (IntcodeProgram) again = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *source = NULL;

  if (text == NULL)
    return 0;
  program = intcode_assemble (text, &error);
  g_assert_true (program != NULL ? error == NULL : g_utf8_validate (error->message, -1, NULL));
  if (program == NULL)
    program = intcode_program_parse (text, NULL);
  if (program == NULL || program->length > G_MAXUINT16)
    return 0;

  source = intcode_disassemble (program);
  again = intcode_assemble (source, NULL);
  g_assert_nonnull (again);
  g_assert_cmpmem (again->words, again->length * sizeof (gint64), program->words,
                   program->length * sizeof (gint64));
  return 0;
}
