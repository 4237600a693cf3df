#include "core/arcade/solver/detect.h"

#include "core/intcode/machine/run.h"

#define STEPS_TO_GUESS (1 << 19)
#define CHARACTERS_TO_GUESS 8

static gboolean
draws_a_screen (const IntcodeProgram *program, ArcadeWiring wiring)
{
  g_auto (ArcadeGame) game = { 0 };
  g_autoptr (IntcodeTrace) trace = NULL;

  arcade_game_init (&game, program, wiring);
  trace = intcode_trace_new (&game.machine);
  while (game.phase == ARCADE_RUNNING && game.machine.steps < STEPS_TO_GUESS)
    arcade_game_run_batch (&game, trace, STEPS_TO_GUESS - game.machine.steps);

  if (game.phase == ARCADE_FAULTED && game.triple_length > 0)
    return FALSE;
  for (int y = 0; y < game.screen.height; y++)
    for (int x = 0; x < game.screen.width; x++)
      if (arcade_screen_get (&game.screen, x, y) != ARCADE_EMPTY)
        return TRUE;
  return FALSE;
}

ArcadeWiring
arcade_detect_wiring (const IntcodeProgram *program)
{
  if (!draws_a_screen (program, ARCADE_WIRING_DEMO))
    return ARCADE_WIRING_CONSOLE;
  return draws_a_screen (program, ARCADE_WIRING_PLAY) ? ARCADE_WIRING_PLAY : ARCADE_WIRING_DEMO;
}

gboolean
arcade_detect_ascii (const IntcodeProgram *program)
{
  g_auto (IntcodeMachine) machine = { 0 };
  gint64 values[CHARACTERS_TO_GUESS];
  IntcodeOutput output = { values, CHARACTERS_TO_GUESS };

  intcode_machine_init (&machine, program);
  intcode_run (&machine, STEPS_TO_GUESS, &output);
  for (gsize i = 0; i < output.count; i++)
    if (values[i] != '\n' && (values[i] < ' ' || values[i] > '~'))
      return FALSE;
  return output.count == CHARACTERS_TO_GUESS;
}
