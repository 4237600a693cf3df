/* Both parts run the program, and read nothing from its memory, so any cabinet game works. */
#include "core/arcade/solver/solve.h"

#include "core/arcade/document/document.h"
#include "core/arcade/solver/autopilot.h"
#include "core/base/error.h"

#include <glib/gi18n.h>

#define STEPS_PER_CHECK (1 << 19)

static void
report (SolventBudget *budget, const ArcadeGame *game, guint most_blocks)
{
  gboolean known = game->frame > 0 && most_blocks > 0;

  solvent_budget_report (budget, known ? 1 - (double) game->screen.blocks / most_blocks : -1,
                         game->machine.steps);
}

static gboolean
solve (ArcadeGame *game,
       GArray *inputs,
       ArcadeSolveWatcher watcher,
       gpointer data,
       SolventBudget *budget,
       GError **error)
{
  g_auto (ArcadeAutopilot) autopilot = { 0 };
  g_autoptr (IntcodeTrace) trace = intcode_trace_new (&game->machine);
  guint64 next_check = 0;
  guint most_blocks = 0;
  IntcodeStep step;
  int joystick;

  while (game->phase == ARCADE_RUNNING)
    {
      if (game->machine.steps >= next_check)
        {
          if (!solvent_budget_check (budget, error))
            return FALSE;
          report (budget, game, most_blocks);
          next_check = game->machine.steps + STEPS_PER_CHECK;
        }

      if (watcher == NULL)
        arcade_game_run_batch (game, trace, STEPS_PER_CHECK);
      else if (arcade_game_step (game, &step) && !watcher (game, &step, data))
        break;
      most_blocks = MAX (most_blocks, game->screen.blocks);
      if (game->phase != ARCADE_WAITING)
        continue;

      if (game->wiring != ARCADE_WIRING_PLAY)
        return solvent_error_set (
            error, SOLVENT_ERROR_BAD_INPUT,
            _ ("The program asks for input at address %lld, before the game has "
               "been started"),
            (long long) game->machine.ip);
      if (!arcade_autopilot_steer (&autopilot, game, &joystick))
        {
          game->phase = ARCADE_STUCK;
          break;
        }
      if (inputs != NULL && inputs->len < ARCADE_MAX_INPUTS)
        g_array_append_vals (inputs, &(gint64){ joystick }, 1);
      arcade_game_feed (game, joystick);
    }
  return game->phase != ARCADE_FAULTED || arcade_game_fail_with_fault (game, error);
}

gboolean
arcade_solve (ArcadeGame *game, GArray *inputs, SolventBudget *budget, GError **error)
{
  return solve (game, inputs, NULL, NULL, budget, error);
}

gboolean
arcade_solve_watched (ArcadeGame *game,
                      ArcadeSolveWatcher watcher,
                      gpointer data,
                      SolventBudget *budget,
                      GError **error)
{
  return solve (game, NULL, watcher, data, budget, error);
}
