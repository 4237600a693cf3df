/* The child leads a session of its own, so one signal reaches all that it starts. Whatever leaves
 * that session comes back to Solvent as an orphan, and is ended then. */
#include "cli/test/child.h"

#include "cli/test/stopwatch.h"
#include "core/diagnosis/printout.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#define CHUNK 65536

typedef struct
{
  CliChild *child;
  GString *text;
  int fd;
  guint source;
} Pipe;

struct _CliChild
{
  GPid pid;
  CliChildLimits limits;
  Pipe pipes[2];
  CliStopwatch stopwatch;
  guint ticker;
  gboolean too_slow, too_wordy;
  gboolean is_over;
  int status; /* as from wait() */
};

static void
set_apart (gpointer data)
{
  setsid ();
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

void
cli_child_signal (const CliChild *self, int number)
{
  if (!self->is_over)
    kill (-self->pid, number);
}

/* Returns what read() did, or 0 past the limit. */
static gssize
take (Pipe *self)
{
  gsize before = self->text->len;
  gssize length =
      read (self->fd, g_string_set_size (self->text, before + CHUNK)->str + before, CHUNK);

  g_string_truncate (self->text, before + MAX (length, 0));
  if (self->text->len <= self->child->limits.bytes)
    return length;
  self->child->too_wordy = TRUE;
  cli_child_signal (self->child, SIGKILL);
  return 0;
}

static gboolean
on_readable (int fd, GIOCondition condition, gpointer data)
{
  Pipe *self = data;

  if (take (self) == 0)
    self->source = 0;
  return self->source != 0;
}

static gboolean
on_tick (gpointer data)
{
  CliChild *self = data;

  cli_stopwatch_tick (&self->stopwatch);
  if (self->stopwatch.seconds > self->limits.seconds)
    {
      self->too_slow = TRUE;
      cli_child_signal (self, SIGKILL);
    }
  return G_SOURCE_CONTINUE;
}

static void
on_exited (GPid pid, int status, gpointer data)
{
  CliChild *self = data;

  cli_child_signal (self, SIGKILL);
  self->status = status;
  self->is_over = TRUE;
  g_clear_handle_id (&self->ticker, g_source_remove);
  for (Pipe *each = self->pipes; each < self->pipes + G_N_ELEMENTS (self->pipes); each++)
    {
      while (take (each) > 0)
        continue;
      g_clear_handle_id (&each->source, g_source_remove);
      close (each->fd);
    }
}

CliChild *
cli_child_start (char *const *argv,
                 char *const *environment,
                 const char *folder,
                 const char *input,
                 CliChildLimits limits,
                 GError **error)
{
  g_autofree CliChild *self = g_new0 (CliChild, 1);
  int in = open (input, O_RDONLY | O_CLOEXEC);
  gboolean started;

  prctl (PR_SET_CHILD_SUBREAPER, 1);
  started = g_spawn_async_with_pipes_and_fds (
      folder, (const char *const *) argv, (const char *const *) environment,
      G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, set_apart, NULL, in, -1, -1, NULL, NULL, 0,
      &self->pid, NULL, &self->pipes[0].fd, &self->pipes[1].fd, error);
  close (in);
  if (!started)
    return NULL;

  self->limits = limits;
  self->stopwatch = cli_stopwatch_start (self->pid);
  for (Pipe *each = self->pipes; each < self->pipes + G_N_ELEMENTS (self->pipes); each++)
    {
      each->child = self;
      each->text = g_string_new (NULL);
      g_unix_set_fd_nonblocking (each->fd, TRUE, NULL);
      each->source = g_unix_fd_add (each->fd, G_IO_IN | G_IO_HUP, on_readable, each);
    }
  self->ticker = g_timeout_add (CLI_STOPWATCH_TICK_MILLISECONDS, on_tick, self);
  g_child_watch_add (self->pid, on_exited, self);
  return g_steal_pointer (&self);
}

void
cli_child_free (CliChild *self)
{
  cli_child_signal (self, SIGKILL);
  while (!self->is_over)
    g_main_context_iteration (NULL, TRUE);
  g_string_free (self->pipes[0].text, TRUE);
  g_string_free (self->pipes[1].text, TRUE);
  g_free (self);
}

gboolean
cli_child_is_over (const CliChild *self)
{
  return self->is_over;
}

static char *
describe_mishap (const CliChild *self)
{
  if (self->too_wordy)
    return g_strdup_printf (_ ("Your solver was stopped after printing %d MiB."),
                            (int) (self->limits.bytes >> 20));
  if (self->status == 0)
    return NULL;
  if (self->too_slow)
    return g_strdup_printf (_ ("Your solver was stopped after %.1f seconds."),
                            self->limits.seconds);
  if (WIFEXITED (self->status))
    return g_strdup_printf (_ ("Your solver ended with exit status %d."),
                            WEXITSTATUS (self->status));
  return g_strdup_printf (_ ("Your solver crashed: %s."), g_strsignal (WTERMSIG (self->status)));
}

gsize
cli_child_describe (CliChild *self, SolventSolverRun *run)
{
  const GString *out = self->pipes[0].text, *err = self->pipes[1].text;
  gsize bytes = MAX (out->len, err->len);

  run->mishap = describe_mishap (self);
  run->fate = run->mishap == NULL                 ? SOLVENT_SOLVER_RUN_ENDED
              : self->too_slow || self->too_wordy ? SOLVENT_SOLVER_RUN_STOPPED
                                                  : SOLVENT_SOLVER_RUN_CRASHED;
  run->out = solvent_printout_condense (out->str, out->len);
  run->err = solvent_printout_condense (err->str, err->len);
  run->seconds = self->stopwatch.seconds;
  run->strain =
      MAX (run->seconds / self->limits.seconds, (double) bytes / (double) self->limits.bytes);
  return bytes;
}

/* A child in Solvent's own session is spared, since the user's shell may have left it there. */
void
cli_child_end_orphans (void)
{
  for (gboolean any = TRUE; any;)
    {
      g_autoptr (GArray) children = cli_stopwatch_list_children (getpid (), getpid ());

      any = FALSE;
      for (guint i = 0; i < children->len; i++)
        {
          GPid pid = g_array_index (children, GPid, i);

          if (getsid (pid) != getsid (0) && kill (pid, SIGKILL) == 0)
            any |= waitpid (pid, NULL, 0) == pid;
        }
    }
}
