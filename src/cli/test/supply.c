/* The echo program is run with one thing after another on standard input, until it gets through. */
#include "cli/test/supply.h"

#include "core/intcode/diagnosis/echo.h"

#define TEXT CLI_LAUNCH_FEED_TEXT
#define VALUE CLI_LAUNCH_FEED_VALUE
#define AGAIN CLI_LAUNCH_FEED_VALUE_AGAIN

typedef struct
{
  SolventTestSetup setup;
  gboolean echoes;
  SolventSolverRunFate fate;
} Attempt;

static gboolean
on_run (const SolventSolverRun *run, gpointer data)
{
  Attempt *attempt = data;

  attempt->fate = run->fate;
  attempt->echoes = intcode_echo_read (run->out, &attempt->setup) ||
                    intcode_echo_read (run->err, &attempt->setup);
  return TRUE;
}

gboolean
cli_supply_find (CliRunner *runner,
                 CliLaunch *launch,
                 const char *own_text,
                 SolventTestSetup *setup,
                 GError **error)
{
  /* A solver that reads its program there might run for ever on a mere number, so that goes last.
   */
  static const CliLaunchFeed feeds[] = { TEXT | VALUE, TEXT, VALUE, VALUE | AGAIN };
  CliLaunchFeed possible = launch->feed | (launch->feed & VALUE ? AGAIN : 0), best = launch->feed;
  CliLaunchFeed needed = launch->project == NULL ? launch->feed & TEXT : 0;
  g_autoptr (SolventTestCase) echo = intcode_echo_new (own_text);
  g_autoptr (GPtrArray) plan = g_ptr_array_new ();
  gboolean found = FALSE;
  guint tried = 0; /* a bit for each feed */

  g_ptr_array_add (plan, echo);
  for (gsize i = 0; i < G_N_ELEMENTS (feeds); i++)
    {
      Attempt attempt = { *setup };

      launch->feed = (feeds[i] & possible) | needed;
      if (tried & 1U << launch->feed || (launch->feed == 0 && possible != 0))
        continue;
      tried |= 1U << launch->feed;
      if (!cli_runner_run (runner, plan, on_run, &attempt, error))
        return FALSE;
      if (attempt.echoes && (!found || attempt.fate == SOLVENT_SOLVER_RUN_ENDED))
        {
          *setup = attempt.setup;
          best = launch->feed;
          found = TRUE;
        }
      if (attempt.fate == SOLVENT_SOLVER_RUN_STOPPED ||
          (attempt.echoes && attempt.fate == SOLVENT_SOLVER_RUN_ENDED))
        break;
    }
  launch->feed = setup->fixed_count > 0 ? best & TEXT : best;
  setup->takes_second_value = found && launch->feed & VALUE;
  return TRUE;
}
