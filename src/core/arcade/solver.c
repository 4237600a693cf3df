/* Both parts really run the program; nothing is read from its memory. The speed is the machine's.
 */
#include "core/arcade/solver.h"

#include "core/arcade/autopilot.h"
#include "core/arcade/document.h"
#include "core/base/error.h"

#include <glib/gi18n.h>

#define STEPS_PER_CHECK (1 << 19)
#define STEPS_TO_GUESS (1 << 19)
#define CHARACTERS_TO_GUESS 8
#define OUTPUT_BATCH 384

static void
run_batch (ArcadeGame *game, guint64 max_steps)
{
  gint64 values[OUTPUT_BATCH];
  IntcodeOutput output = { values, OUTPUT_BATCH };

  arcade_game_run (game, max_steps, &output);
}

static void
report (SolventBudget *budget, const ArcadeGame *game, guint most_blocks)
{
  gboolean known = game->frame > 0 && most_blocks > 0;

  solvent_budget_report (budget, known ? 1 - (double) game->screen.blocks / most_blocks : -1,
                         game->machine.steps);
}

gboolean
arcade_solve (ArcadeGame *game, GArray *inputs, SolventBudget *budget, GError **error)
{
  g_auto (ArcadeAutopilot) autopilot = { 0 };
  guint64 next_check = 0;
  guint most_blocks = 0;
  int joystick;

  while (game->state == ARCADE_RUNNING)
    {
      if (game->machine.steps >= next_check)
        {
          if (!solvent_budget_check (budget, error))
            return FALSE;
          report (budget, game, most_blocks);
          next_check = game->machine.steps + STEPS_PER_CHECK;
        }

      run_batch (game, STEPS_PER_CHECK);
      most_blocks = MAX (most_blocks, game->screen.blocks);
      if (game->state != ARCADE_WAITING)
        continue;

      if (game->wiring != ARCADE_WIRING_PLAY)
        return solvent_fail (error, SOLVENT_ERROR_BAD_INPUT,
                             _ ("The program asks for input at address %lld, before the game has "
                                "been started"),
                             (long long) game->machine.ip);
      if (!arcade_autopilot_steer (&autopilot, game, &joystick))
        {
          game->state = ARCADE_STUCK;
          break;
        }
      if (inputs != NULL && inputs->len < ARCADE_MAX_INPUTS)
        g_array_append_vals (inputs, &(gint64){ joystick }, 1);
      arcade_game_feed (game, joystick);
    }
  return game->state != ARCADE_FAULTED || arcade_game_fail_with_fault (game, error);
}

static gboolean
draws_a_screen (const IntcodeProgram *program, ArcadeWiring wiring)
{
  g_auto (ArcadeGame) game = { 0 };

  arcade_game_init (&game, program, wiring);
  while (game.state == ARCADE_RUNNING && game.machine.steps < STEPS_TO_GUESS)
    run_batch (&game, STEPS_TO_GUESS - game.machine.steps);

  if (game.state == ARCADE_FAULTED && game.triple_length > 0)
    return FALSE;
  for (int y = 0; y < game.screen.height; y++)
    for (int x = 0; x < game.screen.width; x++)
      if (arcade_screen_get (&game.screen, x, y) != ARCADE_EMPTY)
        return TRUE;
  return FALSE;
}

ArcadeWiring
arcade_guess_wiring (const IntcodeProgram *program)
{
  if (!draws_a_screen (program, ARCADE_WIRING_DEMO))
    return ARCADE_WIRING_CONSOLE;
  return draws_a_screen (program, ARCADE_WIRING_PLAY) ? ARCADE_WIRING_PLAY : ARCADE_WIRING_DEMO;
}

gboolean
arcade_guess_ascii (const IntcodeProgram *program)
{
  g_auto (IntcodeMachine) machine = { 0 };
  gint64 values[CHARACTERS_TO_GUESS];
  IntcodeOutput output = { values, CHARACTERS_TO_GUESS };

  intcode_machine_init (&machine, program);
  intcode_machine_run (&machine, STEPS_TO_GUESS, &output);
  for (gsize i = 0; i < output.count; i++)
    if (values[i] != '\n' && (values[i] < ' ' || values[i] > '~'))
      return FALSE;
  return output.count == CHARACTERS_TO_GUESS;
}

const char *
arcade_describe_stuck (const ArcadeGame *game)
{
  IntcodeStep step;

  if (intcode_machine_peek (&game->machine, &step) == INTCODE_NEEDS_INPUT)
    return _ ("The autopilot cannot reach the blocks that are left");
  if (game->wiring == ARCADE_WIRING_CONSOLE)
    return _ ("The program spins without input or output");
  return _ ("The program spins without finishing its frame");
}
