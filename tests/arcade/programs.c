#include "programs.h"

#include "core/intcode/assemble.h"

IntcodeProgram *
program_from_source (const char *source)
{
  g_autoptr (GError) error = NULL;
  IntcodeProgram *program = intcode_assemble (source, &error);

  g_assert_no_error (error);
  return program;
}

IntcodeProgram *
program_flask (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "../data/examples/arcade/flask.asm", NULL);
  g_autofree char *source = NULL;

  g_assert_true (g_file_get_contents (path, &source, NULL, NULL));
  return program_from_source (source);
}

static gint64
random_parameter (SolventRandom *random, guint length)
{
  static const gint64 odd[] = {
    -1, -7, 99, 1101, 1002, 304, 5000, 1 << 24, G_MAXINT64, G_MININT64
  };

  if (solvent_random_below (random, 12) == 0)
    return odd[solvent_random_below (random, G_N_ELEMENTS (odd))];
  return solvent_random_below (random, length + 8);
}

IntcodeProgram *
program_random (SolventRandom *random)
{
  static const guint operand_counts[] = { 0, 3, 3, 1, 1, 2, 2, 3, 3, 1 };
  guint length = 8 + solvent_random_below (random, 80), end = 0, starts[96], count = 0;
  gint64 words[96];

  while (end < length)
    {
      guint opcode = 1 + solvent_random_below (random, 9), operands = operand_counts[opcode];
      guint start = starts[count++] = end++;

      words[start] = opcode;
      for (guint i = 0, scale = 100; i < operands; i++, scale *= 10)
        {
          gboolean written = i == 2 || opcode == 3;
          guint mode =
              written ? 2 * solvent_random_below (random, 2) : solvent_random_below (random, 3);
          gboolean is_target = operands == 2 && i == 1 && mode == 1;

          words[start] += mode * scale;
          words[end++] = is_target ? starts[solvent_random_below (random, count)]
                                   : random_parameter (random, written ? 3 * length : length);
        }
    }
  words[end++] = 99;
  return intcode_program_new (words, end);
}
