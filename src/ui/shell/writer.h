/* Writes files off the UI thread, one at a time, so that a later save always lands last. */
#pragma once

#include "ui/shell/page.h"

/* Calls @produce on the writer's thread, and writes what it returns to @file. Both it and
 * @callback are given @data. */
void solvent_write_async (gpointer source_object,
                          GFile *file,
                          SolventProduceFunc produce,
                          GAsyncReadyCallback callback,
                          gpointer data);
gboolean solvent_write_finish (GAsyncResult *result, GError **error);

/* Blocks until all that was asked for is on disk. */
void solvent_write_drain (void);
