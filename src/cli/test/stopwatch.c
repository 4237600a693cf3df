/* While any thread of the program or its children is ready to run, a tick counts for the processor
 * time that they got. While all sleep, it counts in full. */
#include "cli/test/stopwatch.h"

#include <unistd.h>

/* A longer gap between ticks means that Solvent was stopped, or busy. */
#define LONGEST_NAP 0.25
/* Of /proc/PID/stat, counted from the state: the times of the process and of its ended children. */
#define FIRST_TIME_FIELD 11
#define TIME_FIELDS 4

typedef struct
{
  double busy;
  gboolean is_ready;
} Usage;

GArray *
cli_stopwatch_list_children (GPid pid, GPid thread)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/task/%d/children", pid, thread), *list = NULL;
  GArray *children = g_array_new (FALSE, FALSE, sizeof (GPid));
  GPid child;

  g_file_get_contents (path, &list, NULL, NULL);
  for (char *p = list; p != NULL && (child = (GPid) g_ascii_strtoll (p, &p, 10)) > 0;)
    g_array_append_val (children, child);
  return children;
}

/* The fields of a stat file from the state on; none where the process is gone. */
static GStrv
read_stat (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, "stat", NULL), *text = NULL;
  const char *end = g_file_get_contents (path, &text, NULL, NULL) ? strrchr (text, ')') : NULL;

  return g_strsplit (end != NULL && end[1] == ' ' ? end + 2 : "", " ", -1);
}

static void
add_usage (Usage *usage, GPid pid)
{
  g_autofree char *folder = g_strdup_printf ("/proc/%d/task", pid);
  g_autoptr (GDir) threads = g_dir_open (folder, 0, NULL);
  g_auto (GStrv) fields = read_stat (folder, "..");
  const char *thread;

  if (threads == NULL || g_strv_length (fields) < FIRST_TIME_FIELD + TIME_FIELDS)
    return;
  for (guint i = FIRST_TIME_FIELD; i < FIRST_TIME_FIELD + TIME_FIELDS; i++)
    usage->busy += g_ascii_strtod (fields[i], NULL) / (double) sysconf (_SC_CLK_TCK);
  while ((thread = g_dir_read_name (threads)) != NULL)
    {
      g_auto (GStrv) own = read_stat (folder, thread);
      g_autoptr (GArray) children =
          cli_stopwatch_list_children (pid, (GPid) g_ascii_strtoll (thread, NULL, 10));

      usage->is_ready |= g_strcmp0 (own[0], "R") == 0;
      for (guint i = 0; i < children->len; i++)
        add_usage (usage, g_array_index (children, GPid, i));
    }
}

CliStopwatch
cli_stopwatch_start (GPid pid)
{
  return (CliStopwatch){ .pid = pid, .last_tick = g_get_monotonic_time () };
}

void
cli_stopwatch_tick (CliStopwatch *self)
{
  gint64 now = g_get_monotonic_time ();
  double gap = (double) (now - self->last_tick) / G_TIME_SPAN_SECOND;
  Usage usage = { 0 };

  add_usage (&usage, self->pid);
  self->seconds +=
      usage.is_ready ? CLAMP (usage.busy - self->last_busy, 0, gap) : MIN (gap, LONGEST_NAP);
  self->last_tick = now;
  self->last_busy = usage.busy;
}
