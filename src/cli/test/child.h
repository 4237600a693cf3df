/* One run of another program, within limits of time and output. */
#pragma once

#include <gio/gio.h>

#define CLI_CHILD_MOST_MEBIBYTES 4

typedef enum
{
  CLI_CHILD_ENDED,
  CLI_CHILD_TOO_SLOW,
  CLI_CHILD_TOO_WORDY,
} CliChildFate;

typedef struct
{
  CliChildFate fate;
  int status; /* as from wait(), where it ended by itself */
  GString *out, *err;
} CliChild;

/* Runs @argv in @folder, or here for NULL, with the file @input as its standard input. On return
 * it is dead, with all that it started. Fails where it cannot be started, or is cancelled by a
 * source of the default main context. Clear @self either way. */
gboolean cli_child_run (CliChild *self,
                        const char *const *argv,
                        const char *folder,
                        const char *input,
                        double seconds,
                        GCancellable *cancellable,
                        GError **error);
void cli_child_clear (CliChild *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CliChild, cli_child_clear)
