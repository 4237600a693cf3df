/* The child leads a session of its own, so one signal reaches all that it starts. Whatever leaves
 * that session comes back to Solvent as an orphan, and is ended then. */
#include "cli/test/child.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#define MOST_BYTES ((gsize) CLI_CHILD_MOST_MEBIBYTES << 20)

typedef struct
{
  CliChild *child;
  GString *text;
  int fd;
  guint source;
} Pipe;

typedef struct
{
  CliChild *child;
  gboolean reaped;
} Watch;

static void
set_apart (gpointer data)
{
  setsid ();
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

/* Returns what read() did. */
static gssize
take (Pipe *self)
{
  char buffer[65536];
  gssize length = read (self->fd, buffer, sizeof buffer);

  if (length > 0)
    g_string_append_len (self->text, buffer, length);
  if (self->text->len <= MOST_BYTES)
    return length;
  self->child->fate = CLI_CHILD_TOO_WORDY;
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

static void
on_exited (GPid pid, int status, gpointer data)
{
  Watch *self = data;

  self->child->status = status;
  self->reaped = TRUE;
}

static gboolean
on_time_up (gpointer child)
{
  ((CliChild *) child)->fate = CLI_CHILD_TOO_SLOW;
  return G_SOURCE_CONTINUE;
}

/* Kills the orphans that came back to Solvent, and returns whether there were any. A child in
 * Solvent's own session is spared, since the user's shell may have left it there. */
static gboolean
end_orphans (void)
{
  g_autofree char *path = g_strdup_printf ("/proc/self/task/%d/children", getpid ()), *list = NULL;
  gboolean any = FALSE;
  GPid pid;

  g_file_get_contents (path, &list, NULL, NULL);
  for (char *p = list; p != NULL && (pid = (GPid) g_ascii_strtoll (p, &p, 10)) > 0;)
    if (getsid (pid) != getsid (0) && kill (pid, SIGKILL) == 0)
      any |= waitpid (pid, NULL, 0) == pid;
  return any;
}

static void
supervise (CliChild *self, GPid pid, double seconds, GCancellable *cancellable)
{
  guint timer = g_timeout_add ((guint) (seconds * 1000), on_time_up, self);
  Watch watch = { self };

  g_child_watch_add (pid, on_exited, &watch);
  while (!watch.reaped && self->fate == CLI_CHILD_ENDED &&
         !g_cancellable_is_cancelled (cancellable))
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (timer);

  kill (-pid, SIGKILL);
  while (!watch.reaped)
    g_main_context_iteration (NULL, TRUE);
  while (end_orphans ())
    continue;
}

gboolean
cli_child_run (CliChild *self,
               const char *const *argv,
               const char *folder,
               const char *input,
               double seconds,
               GCancellable *cancellable,
               GError **error)
{
  Pipe pipes[] = { { self, g_string_new (NULL) }, { self, g_string_new (NULL) } };
  int in = open (input, O_RDONLY | O_CLOEXEC);
  gboolean started;
  GPid pid;

  *self = (CliChild){ .out = pipes[0].text, .err = pipes[1].text };
  prctl (PR_SET_CHILD_SUBREAPER, 1);
  started = g_spawn_async_with_pipes_and_fds (
      folder, argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, set_apart, NULL, in, -1,
      -1, NULL, NULL, 0, &pid, NULL, &pipes[0].fd, &pipes[1].fd, error);
  close (in);
  if (!started)
    return FALSE;

  for (Pipe *each = pipes; each < pipes + G_N_ELEMENTS (pipes); each++)
    {
      g_unix_set_fd_nonblocking (each->fd, TRUE, NULL);
      each->source = g_unix_fd_add (each->fd, G_IO_IN | G_IO_HUP, on_readable, each);
    }
  supervise (self, pid, seconds, cancellable);
  for (Pipe *each = pipes; each < pipes + G_N_ELEMENTS (pipes); each++)
    {
      while (take (each) > 0)
        continue;
      g_clear_handle_id (&each->source, g_source_remove);
      close (each->fd);
    }
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

void
cli_child_clear (CliChild *self)
{
  if (self->out == NULL)
    return;
  g_string_free (self->out, TRUE);
  g_string_free (self->err, TRUE);
}
