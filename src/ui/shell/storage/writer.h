/* Writes files off the UI thread, one at a time, so that a later save always lands last. */
#pragma once

#include <gio/gio.h>

typedef gboolean (*SolventWriteFunc) (gpointer data, GError **error);

/* Calls @write on the writer's thread, and then @callback on the UI thread. Both are given @data.
 */
void solvent_writer_run_async (gpointer source_object,
                               SolventWriteFunc write,
                               GAsyncReadyCallback callback,
                               gpointer data);
gboolean solvent_writer_run_finish (GAsyncResult *result, GError **error);

/* Blocks until all that was asked for is on disk. */
void solvent_writer_drain (void);
