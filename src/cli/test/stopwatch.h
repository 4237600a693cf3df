/* Times another program as an idle machine would. Time that it spends waiting for a processor does
 * not count, nor time while Solvent is stopped. */
#pragma once

#include <glib.h>

#define CLI_STOPWATCH_TICK_MILLISECONDS 50

typedef struct
{
  double seconds;

  GPid pid;
  gint64 last_tick;
  double last_busy; /* the processor time that it had used by then */
} CliStopwatch;

CliStopwatch cli_stopwatch_start (GPid pid);
/* Call it once a tick, while the program runs. */
void cli_stopwatch_tick (CliStopwatch *self);

/* The children of one thread of the process @pid, as a GArray of GPid. */
GArray *cli_stopwatch_list_children (GPid pid, GPid thread);
