#include "bench.h"
#include "core/intcode/machine/numbers.h"

#include "bench-arcade-resources.h"
#include "core/arcade/document/document.h"
#include "core/arcade/solver/answers.h"
#include "core/intcode/assembly/assemble.h"

void
bench_solve_arcade (gconstpointer content, SolventBudget *budget)
{
  const ArcadeDocument *document = content;
  g_autoptr (ArcadeAnswers) answers =
      arcade_answers_find (document->program, ARCADE_ANSWERS_BLOCKS | ARCADE_ANSWERS_SCORE, budget);

  for (int i = 0; i < ARCADE_ANSWERS_PARTS; i++)
    if (answers->parts[i].error != NULL)
      g_error ("%s", answers->parts[i].error->message);
}

static void
measure_source (const char *name, const char *source)
{
  g_autoptr (IntcodeProgram) program = intcode_assemble (source, NULL);
  char *text = intcode_numbers_to_text (program->words, program->length);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  bench_measure (name, bytes);
}

/* Fills a square screen with blocks, and with the coin breaks one a frame. */
static void
measure_wall (int side)
{
  g_autofree char *name = g_strdup_printf ("arcade: a %d by %d wall of blocks", side, side);
  g_autofree char *source = g_strdup_printf ("SIDE = %d\n"
                                             "      add [x], [tile], [demo]\n"
                                             "next: jnz [tile], draw\n"
                                             "      in [t]\n"
                                             "draw: out [x]\n out [y]\n out [tile]\n"
                                             "      add [x], 1, [x]\n lt [x], SIDE, [t]\n"
                                             "      jnz [t], next\n mov 0, [x]\n"
                                             "      add [y], 1, [y]\n lt [y], SIDE, [t]\n"
                                             "      jnz [t], next\n mov 0, [y]\n"
                                             "      jnz [demo], end\n"
                                             "      mov 0, [tile]\n mov 1, [demo]\n jmp next\n"
                                             "end:  hlt\n"
                                             "tile: data 2\n"
                                             "x: data 0\n y: data 0\n t: data 0\n demo: data 0\n",
                                             side);

  measure_source (name, source);
}

void
bench_suite_arcade (void)
{
  g_autoptr (GBytes) flask =
      g_resource_lookup_data (bench_arcade_get_resource (), "/flask.asm", 0, NULL);

  measure_source ("arcade: the bundled game", g_bytes_get_data (flask, NULL));
  measure_wall (102);
  measure_wall (324);
  measure_wall (1024);
}
