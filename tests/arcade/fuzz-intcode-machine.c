/* Takes bytes, or text, as a program, and holds our machine to the naive one. */
#include "core/intcode/assembly/listing.h"
#include "reference.h"
#include "support.h"

#define MAX_WORDS 256

/* Two bytes a word, spread over instructions, nearby addresses and extremes. */
static gint64
make_word (guint kind, guint value)
{
  switch (kind % 8)
    {
    case 0:
    case 1:
    case 2:
      return 1 + value % 9 + value / 9 % 3 * 100 + value / 27 % 3 * 1000 + value / 81 * 10000;
    case 3:
      return kind < 128 ? -(gint64) value : (gint64) ((guint64) value << (24 + kind % 40));
    case 4:
      return value * kind;
    default:
      return value;
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_utf8_make_valid (size > 0 ? (const char *) data : "", size);
  g_autoptr (IntcodeProgram) program = intcode_program_parse (text, NULL);
  g_autoptr (GString) scratch = g_string_new (NULL);
  g_auto (IntcodeMachine) machine = { 0 };
  g_autoptr (IntcodeNames) names = intcode_names_new ();
  g_auto (IntcodeListing) listing = { 0 };
  gsize length = MIN (size / 2, MAX_WORDS);
  gint64 words[MAX_WORDS];

  if (length == 0)
    return 0;
  for (gsize i = 0; i < length; i++)
    words[i] = make_word (data[2 * i], data[2 * i + 1]);
  if (program == NULL)
    program = intcode_program_new (words, length);
  reference_check (program, 500, 1 + data[size - 1]);

  intcode_machine_init (&machine, program);
  intcode_listing_init (&listing, &machine, names, length);
  for (gsize address = 0; address < length; address++)
    {
      IntcodeListingLine line =
          intcode_listing_get (&listing, intcode_listing_find (&listing, address));

      g_assert_cmpuint (address - line.address, <=, INTCODE_MAX_OPERANDS);
      intcode_listing_describe (&listing, &machine, names, line, scratch, scratch);
    }
  return 0;
}
