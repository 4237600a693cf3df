#include "core/base/limits.h"
#include "core/intcode/assembly/listing.h"
#include "core/intcode/machine/describe.h"
#include "core/intcode/machine/run.h"
#include "programs.h"
#include "reference.h"
#include "support.h"

static IntcodeStatus
run_text (IntcodeMachine *machine, const char *text, guint64 max_steps)
{
  g_autoptr (IntcodeProgram) program = intcode_program_parse (text, NULL);
  gint64 values[8];

  intcode_machine_init (machine, program);
  return intcode_run (machine, max_steps, &(IntcodeOutput){ values, 8 });
}

static void
test_matches_naive (void)
{
  guint seen[INTCODE_FAULTED + 1] = { 0 }, wrapped = 0, rewrote = 0;
  SolventRandom random = { 13 };

  for (int i = 0; i < 5000; i++)
    {
      g_autoptr (IntcodeProgram) program = program_random (&random);
      ReferenceResult result =
          reference_check (program, 300, 1 + solvent_random_below (&random, 90));

      seen[result.status]++;
      wrapped += result.wrapped;
      rewrote += result.rewrote_code;
    }

  /* Or the comparison would prove little. */
  g_assert_cmpuint (seen[INTCODE_RUNNING], >, 50);
  g_assert_cmpuint (seen[INTCODE_HALTED], >, 50);
  g_assert_cmpuint (seen[INTCODE_FAULTED], >, 50);
  g_assert_cmpuint (wrapped, >, 20);
  g_assert_cmpuint (rewrote, >, 20);
}

static void
test_loops_match_naive (void)
{
  SolventRandom random = { 17 };
  guint followed = 0, rewritten = 0;

  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (IntcodeProgram) program = program_random_loop (&random);
      ReferenceResult result =
          reference_check (program, 400, 1 + solvent_random_below (&random, 90));

      followed += result.trace_steps >= 400;
      rewritten += result.trace_steps >= 400 && result.rewrote_code;
    }
  g_assert_cmpuint (followed, >, 1000);
  g_assert_cmpuint (rewritten, >, 50);
}

/* The second runs out of room for moves, and the third of new starts. */
static void
test_trace_limits (void)
{
  g_autoptr (IntcodeProgram) flask = program_flask ();
  g_autoptr (IntcodeProgram) climber =
      program_from_source ("a: arb 1\nlt 1, 2, [t]\njnz [t], a\nt: data 0");
  g_autoptr (IntcodeProgram) rewriter = NULL;
  g_autoptr (GString) source = g_string_new (NULL);

  for (int i = 0; i < 40; i++)
    g_string_append_printf (source, "a%d: mov 7, [a%d + 3]\n", i, i);
  rewriter = program_from_source (g_string_append (source, "hlt")->str);

  g_assert_cmpuint (reference_check (flask, 5000, 50).trace_steps, >=, 5000);
  g_assert_cmpuint (reference_check (climber, 20000, 50).trace_steps, <, 20000);
  g_assert_cmpuint (reference_check (rewriter, 100, 1).trace_steps, <, 40);
}

static void
test_every_first_word (void)
{
  for (gint64 word = -2; word < 34000; word += word % 100 == 10 ? 88 : 1)
    {
      const gint64 words[] = { 109, 2, word, 7, 8, 9, 99, 3, 6, 6, 6, 0 };
      g_autoptr (IntcodeProgram) program = intcode_program_new (words, G_N_ELEMENTS (words));

      reference_check (program, 3, 5);
    }
}

static void
test_faults (void)
{
  static const char *const cases[][2] = {
    { "1101,1,1,9,77", "Fault at address 4: 77 has an unknown opcode" },
    { "304,0", "Fault at address 0: 304 has an unknown parameter mode" },
    { "11101,1,1,0", "Fault at address 0: 11101 writes to an immediate parameter" },
    { "109,-5,204,1", "Fault at address 2: 204 uses the negative address -4" },
    { "3,-1", "Fault at address 0: 3 uses the negative address -1" },
    { "1105,1,-3", "Fault at address 0: 1105 jumps to the negative address -3" },
    { "1105,1,9999", "Fault at address 9999: 0 has an unknown opcode" },
    { "4,16777216",
      "Fault at address 0: 4 uses address 16777216, and the last address is 16777215" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (IntcodeMachine) machine = { 0 };
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (run_text (&machine, cases[i][0], 10), ==, INTCODE_FAULTED);
      intcode_describe_fault (&machine, &error);
      g_assert_cmpstr (error->message, ==, cases[i][1]);
    }
}

static void
test_last_address (void)
{
  g_auto (IntcodeMachine) machine = { 0 };

  g_assert_cmpint (run_text (&machine, "1101,90,9,16777215,1105,1,16777215", 10), ==,
                   INTCODE_HALTED);
  g_assert_cmpuint (machine.ip, ==, INTCODE_ADDRESS_LIMIT - 1);
}

static void
test_looping (void)
{
  static const struct
  {
    const char *program;
    gboolean loops;
  } cases[] = {
    { "1105,1,0", TRUE },
    { "1002,7,-1,7,1105,1,0,5", TRUE },
    { "1001,7,1,7,1105,1,0,5", FALSE },
    { "109,1,1105,1,0", FALSE },
    { "104,1,1105,1,0", FALSE },
    { "99", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (IntcodeMachine) machine = { 0 };

      run_text (&machine, cases[i].program, 0);
      g_assert_cmpint (intcode_machine_is_looping (&machine), ==, cases[i].loops);
    }
}

static void
test_listing (void)
{
  g_autoptr (GString) code = g_string_new (NULL);
  g_autoptr (GString) operands = g_string_new (NULL);
  g_autoptr (IntcodeNames) names = intcode_names_new ();
  g_auto (IntcodeMachine) machine = { 0 };
  g_auto (IntcodeListing) listing = { 0 };

  /* The jump lands inside what would otherwise read as an add. */
  run_text (&machine, "109,9,1105,1,6,1,22001,11,2,-1,99,42", 2);
  intcode_names_add (names, 11, "answer", NULL);
  intcode_listing_init (&listing, &machine, names, 12);
  g_assert_cmpuint (intcode_listing_find (&listing, 5), ==, 2);
  g_assert_cmpuint (intcode_listing_find (&listing, 6), ==, 4);
  g_assert_cmpuint (intcode_listing_find (&listing, 9), ==, 4);
  g_assert_cmpuint (intcode_listing_get (&listing, intcode_listing_find (&listing, 999999)).address,
                    ==, 999999);
  for (gsize i = 1; i <= 4; i++)
    {
      intcode_listing_describe (&listing, &machine, names, intcode_listing_get (&listing, i), code,
                                g_string_truncate (operands, 0));
      g_string_append_c (code, '|');
    }
  g_assert_cmpstr (code->str, ==, "jnz 1, L6|data 1|L6:|add [answer], [rb+2], [rb-1]|");
  g_assert_cmpstr (operands->str, ==, "42,42→8");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/intcode/machine/matches-naive", test_matches_naive);
  g_test_add_func ("/intcode/machine/loops-match-naive", test_loops_match_naive);
  g_test_add_func ("/intcode/machine/trace-limits", test_trace_limits);
  g_test_add_func ("/intcode/machine/every-first-word", test_every_first_word);
  g_test_add_func ("/intcode/machine/faults", test_faults);
  g_test_add_func ("/intcode/machine/last-address", test_last_address);
  g_test_add_func ("/intcode/machine/looping", test_looping);
  g_test_add_func ("/intcode/machine/listing", test_listing);
  return g_test_run ();
}
