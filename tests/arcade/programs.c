#include "programs.h"

#include "core/intcode/assembly/assemble.h"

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

IntcodeProgram *
program_random_loop (SolventRandom *random)
{
  /* In these, V is any value, W a word to write to, and L a line. Every line fills 8 words. */
  static const char *const forms[] = {
    "add V, V, W\nadd V, V, W",
    "mul V, 1, W\nlt V, V, W",
    "mul V, V, [t]\nadd V, [t], [t]",
    "eq V, V, [t]\nadd [t], V, W",
    "jz V, L\njnz [t], L\nout [t]",
    "in W\nout V\nmov V, W",
    "jz V, L\njnz V, L\nout V",
    "mov L, [back]\nlt V, V, [t]",
    "jnz V, [back]\narb 1\njz V, L",
    "lt V, V, [L + 5]\nadd 1, 1, W",
    "eq V, V, [t]\nadd [t], pool, [L + 7]",
    "eq V, V, [t]\nadd [t], 1101, [L]",
  };
  g_autoptr (GString) source = g_string_new (NULL);
  guint lines = 2 + solvent_random_below (random, 9);

  for (guint line = 0; line < lines; line++)
    {
      for (const char *p = forms[solvent_random_below (random, G_N_ELEMENTS (forms))]; *p != '\0';
           p++)
        {
          guint mode = solvent_random_below (random, *p == 'W' ? 2 : 3);
          int n = (int) solvent_random_below (random, 4);

          if (*p == 'L')
            g_string_append_printf (source, "%u", 8 * solvent_random_below (random, lines));
          else if (*p != 'V' && *p != 'W')
            g_string_append_c (source, *p);
          else if (mode == 2)
            g_string_append_printf (source, "%d", n - 1);
          else
            g_string_append_printf (source, mode == 0 ? "[pool + %d]" : "[rb + pool + %d]", n);
        }
      g_string_append_c (source, '\n');
    }
  g_string_append (source, "jmp 0\nt: data 0\nback: data 0\npool: data 0, 1, -1, 2");
  return program_from_source (source->str);
}
