#include "core/intcode/assembly/assemble.h"
#include "core/intcode/assembly/disassemble.h"
#include "core/intcode/machine/numbers.h"
#include "programs.h"
#include "support.h"

static void
test_language (void)
{
  static const char *const cases[][2] = {
    { "add [1], 2, [rb-3]\nMUL [rb], [rb + 2*3], [0]", "21001,1,2,-3,2202,0,6,0" },
    { "a: b: jz [x], b ; comment\nx: data x + 1, -x", "1006,3,0,4,-3" },
    { "N = 2 + 3 * 4 - -1\ndata N, 1 - N * 2\nzero N - 13\nhlt", "15,-29,0,0,99" },
    { "data \"a;\\n\\\"\", ';', '\\''", "97,59,10,34,59,39" },
    { "mov 5, [9]\njmp [9]", "1101,5,0,9,105,1,9" },
    { "call f\nf: ret", "21101,7,0,0,1105,1,7,2105,1,0" },
    { "out [rb-9223372036854775808]", "204,-9223372036854775808" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IntcodeProgram) program = program_from_source (cases[i][0]);
      g_autofree char *text = intcode_numbers_to_text (program->words, program->length);

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "hlt\n  sub 1, 2", "Line 2, column 3: “sub” is not an instruction" },
    { "jmp nowhere", "Line 1, column 5: “nowhere” is not defined" },
    { "a: hlt\na: hlt", "Line 2, column 1: “a” is already defined" },
    { "add 1, 2, 3", "Line 1, column 11: This operand is written to" },
    { "add 1, 2", "“add” takes 3 operands" },
    { "out 1, 2", "“out” takes 1 operand" },
    { "out [1", "Line 1, column 7: “]” is missing here" },
    { "out 1 2", "Line 1, column 7: “2” was not expected here" },
    { "out [1 + rb]", "“rb” can only come first" },
    { "zero n\nn = 1", "“n” must be defined above" },
    { "zero -1", "not negative" },
    { "zero 16777216\nhlt", "Line 2, column 1: The program has outgrown" },
    { "data \"open", "The closing quote is missing" },
    { "data 9223372036854775808", "does not fit in 64 bits" },
    { "data 9223372036854775807 + end\nend:", "does not fit in 64 bits" },
    { "1,0,0,3", "A line starts with a label or an instruction" },
    { "; nothing", "no instructions or data" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (intcode_assemble (cases[i][0], &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_round_trip (void)
{
  SolventRandom random = { 5 };

  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (IntcodeProgram) whole = i == 0 ? program_flask () : program_random (&random);
      /* Cutting the ends off puts data where code was, and leaves half an instruction. */
      g_autoptr (IntcodeProgram) program =
          intcode_program_new (whole->words + i % 3, whole->length - i % 3 - i % 4);
      g_autofree char *source = intcode_disassemble (program);
      g_autoptr (IntcodeProgram) again = program_from_source (source);

      g_assert_cmpmem (again->words, again->length * sizeof (gint64), program->words,
                       program->length * sizeof (gint64));
    }
}

/* Jumps that reach both ways across the place where the listing turns to packed data. */
static void
test_long_round_trip (void)
{
  const gsize length = 3 * 90001;
  g_autofree gint64 *words = g_new (gint64, length);
  g_autoptr (IntcodeProgram) program = NULL;
  g_autoptr (IntcodeProgram) again = NULL;
  g_autofree char *source = NULL;

  for (gsize i = 0; i < length; i++)
    words[i] = i % 3 == 2 ? length - 1 - i : 1005;
  program = intcode_program_new (words, length);
  source = intcode_disassemble (program);
  again = program_from_source (source);
  g_assert_cmpmem (again->words, again->length * sizeof *words, words, length * sizeof *words);
}

static void
test_disassembly_is_readable (void)
{
  g_autoptr (IntcodeProgram) program =
      intcode_program_parse ("3,5,1105,1,0,1,2,2,1,0,0,0,1104", NULL);
  g_autofree char *source = intcode_disassemble (program);

  assert_contains (source, "L0:\n        in [5] ");
  assert_contains (source, "jnz 1, L0 ");
  assert_contains (source, "data 1, 2, 2, 1, 0, 0, 0, 1104 ");
}

/* As day 7's program starts: the input picks an entry, and the first instruction there is plain. */
static void
test_jump_table (void)
{
  g_autoptr (IntcodeProgram) program =
      intcode_program_parse ("3,8,1001,8,10,8,105,1,0,0,13,22,99999,3,9,1002,9,5,9,4,9,99,"
                             "3,9,101,4,9,9,4,9,99",
                             NULL);
  g_autofree char *source = intcode_disassemble (program);

  assert_contains (source, "data 0, 13, 22, 99999 ");
  assert_contains (source, "L13:\n        in [9] ");
  assert_contains (source, "L22:\n        in [9] ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/intcode/assembler/language", test_language);
  g_test_add_func ("/intcode/assembler/errors", test_errors);
  g_test_add_func ("/intcode/assembler/round-trip", test_round_trip);
  g_test_add_func ("/intcode/assembler/long-round-trip", test_long_round_trip);
  g_test_add_func ("/intcode/assembler/readable", test_disassembly_is_readable);
  g_test_add_func ("/intcode/assembler/jump-table", test_jump_table);
  return g_test_run ();
}
