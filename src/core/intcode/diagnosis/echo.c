#include "core/intcode/diagnosis/echo.h"

#include "core/diagnosis/printout.h"
#include "core/intcode/assembly/assemble.h"
#include "core/intcode/machine/instruction.h"
#include "core/intcode/machine/numbers.h"

#define OFFERED 57
#define LARGEST_INPUT 1000
/* The echo fits in 32 bits, and is no word of the program. */
#define SHIFT 70001
#define FACTOR 7001

/* In position mode alone, which every machine has. */
#define SOURCE                                                                                     \
  "in [a]\nadd [a], [b], [a]\nmul [a], [c], [a]\nout [a]\nhlt\n"                                   \
  "a: data 0\nb: data %d\nc: data %d\nzero %zu"
#define SOURCE_WORDS 16

SolventTestCase *
intcode_echo_new (const char *own_text)
{
  g_autoptr (IntcodeProgram) own = own_text != NULL ? intcode_program_parse (own_text, NULL) : NULL;
  gsize length = MAX (own != NULL ? own->length : 0, SOURCE_WORDS + 1);
  g_autofree char *source = g_strdup_printf (SOURCE, SHIFT, FACTOR, length - SOURCE_WORDS);
  IntcodeProgram *program = intcode_assemble (source, NULL);
  g_autofree char *line = intcode_numbers_to_text (program->words, program->length);
  SolventTestCase *test_case = solvent_test_case_new (g_strconcat (line, "\n", NULL), program,
                                                      (GDestroyNotify) intcode_program_unref);

  test_case->values[0] = OFFERED;
  return test_case;
}

gboolean
intcode_echo_read (const char *printed, SolventTestSetup *setup)
{
  g_autoptr (GArray) numbers = solvent_printout_scan (printed);
  gint64 inputs[SOLVENT_TEST_CASE_PARTS] = { 0 };
  gboolean takes_offer = FALSE;
  guint count = 0;

  for (guint i = 0; i < numbers->len; i++)
    {
      gint64 value = g_array_index (numbers, SolventPrintoutNumber, i).value;
      gint64 input = value / FACTOR - SHIFT;

      /* The opcode is the program's first word, read from standard input in place of a number. */
      if (value % FACTOR != 0 || ABS (input) > LARGEST_INPUT || input == INTCODE_INPUT)
        continue;
      takes_offer |= input == OFFERED;
      if (count < SOLVENT_TEST_CASE_PARTS && (count == 0 || input != inputs[0]))
        inputs[count++] = input;
    }
  if (count == 0)
    return FALSE;
  setup->fixed_count = takes_offer ? 0 : count;
  memcpy (setup->fixed_values, inputs, sizeof inputs);
  return TRUE;
}
