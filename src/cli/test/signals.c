/* GLib's signal sources take neither SIGQUIT nor SIGTSTP. */
#include "cli/test/signals.h"

#include <gio/gio.h>
#include <signal.h>

static const int held[] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP };
static struct sigaction before[G_N_ELEMENTS (held)];
static volatile sig_atomic_t ending, stopping;
static GMainContext *context;

static void
on_signal (int number)
{
  if (number == SIGTSTP)
    stopping = TRUE;
  else
    ending = number;
  g_main_context_wakeup (context); /* only a write to a descriptor */
}

void
cli_signals_hold (void)
{
  struct sigaction action = { .sa_handler = on_signal, .sa_flags = SA_RESTART };

  context = g_main_context_default ();
  for (gsize i = 0; i < G_N_ELEMENTS (held); i++)
    if (sigaction (held[i], NULL, &before[i]) == 0 && before[i].sa_handler != SIG_IGN)
      sigaction (held[i], &action, NULL);
}

void
cli_signals_release (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (held); i++)
    sigaction (held[i], &before[i], NULL);
  if (ending != 0)
    raise (ending);
}

gboolean
cli_signals_check (GError **error)
{
  if (ending != 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, g_strsignal (ending));
  return ending == 0;
}

gboolean
cli_signals_wants_stop (void)
{
  return stopping;
}

void
cli_signals_stop (void)
{
  stopping = FALSE;
  raise (SIGSTOP);
}
