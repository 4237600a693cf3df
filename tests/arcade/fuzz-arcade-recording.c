/* Any text is either replayed, and can be told of, or refused with a reason. */
#include "core/arcade/diagnosis/replay.h"
#include "core/base/text.h"
#include "core/intcode/assembly/assemble.h"
#include "support.h"

/* Draws a block and a ball, and then the paddle wherever each of five moves puts it. */
#define GAME                                                                                       \
  "add [x], [x], [t]\n out 0\n out 0\n out 2\n out 6\n out 1\n out 4\n"                            \
  "a: in [t]\n add [x], [t], [x]\n out [x]\n out 2\n out 3\n add [n], -1, [n]\n jnz [n], a\n"      \
  "hlt\n x: data 3\n n: data 5\n t: data 0"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autofree char *text = solvent_text_decode (bytes, NULL);
  g_autoptr (IntcodeProgram) program = intcode_assemble (GAME, NULL);
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (ArcadeReplay) replay = NULL;
  g_autoptr (GError) error = NULL;

  if (text == NULL)
    return 0;
  replay = arcade_replay_new (program, text, budget, &error);
  g_assert_true (replay != NULL ? error == NULL : g_utf8_validate (error->message, -1, NULL));
  if (replay != NULL)
    solvent_finding_free (arcade_replay_to_finding (g_steal_pointer (&replay)));
  return 0;
}
