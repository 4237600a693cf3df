#include "cli/common/progress.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <unistd.h>

#define INTERVAL (400 * G_TIME_SPAN_MILLISECOND)
#define ERASE_LINE "\r\033[K"

struct _CliProgress
{
  SolventBudget *budget;
  GAsyncQueue *stop;
  GThread *thread;
};

static gpointer
show_progress (gpointer data)
{
  CliProgress *self = data;
  gboolean shown = FALSE;

  while (g_async_queue_timeout_pop (self->stop, INTERVAL) == NULL)
    {
      SolventProgress progress = solvent_budget_get_progress (self->budget);
      g_autofree char *line =
          progress.fraction >= 0
              ? g_strdup_printf (_ ("Working: %.0f%%"), progress.fraction * 100)
              : g_strdup_printf (_ ("Working: %.1f million steps"), progress.steps / 1e6);

      g_printerr (ERASE_LINE "%s", line);
      shown = TRUE;
    }
  if (shown)
    g_printerr (ERASE_LINE);
  return NULL;
}

/* Dying of the signal, not exiting, is what tells a shell to stop its loop as well. */
static void
erase_and_die (int number)
{
  G_GNUC_UNUSED ssize_t written = write (STDERR_FILENO, ERASE_LINE, sizeof ERASE_LINE - 1);

  signal (number, SIG_DFL);
  raise (number);
}

void
cli_progress_begin (Cli *cli)
{
  if (cli->progress != NULL || !isatty (STDERR_FILENO))
    return;

  if (signal (SIGINT, erase_and_die) == SIG_IGN)
    signal (SIGINT, SIG_IGN);
  cli->progress = g_new0 (CliProgress, 1);
  cli->progress->budget = cli->budget;
  cli->progress->stop = g_async_queue_new ();
  cli->progress->thread = g_thread_new ("progress", show_progress, cli->progress);
}

void
cli_progress_end (Cli *cli)
{
  g_autofree CliProgress *self = g_steal_pointer (&cli->progress);

  if (self == NULL)
    return;
  g_async_queue_push (self->stop, self);
  g_thread_join (self->thread);
  g_async_queue_unref (self->stop);
}
