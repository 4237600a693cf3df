/* Whole files in and out. These block, so the app calls them on a worker thread. */
#pragma once

#include <gio/gio.h>

/* Both refuse more than SOLVENT_MAX_FILE_BYTES, so an endless stream is an error, not a hang. */
GBytes *solvent_file_read (GFile *file, GCancellable *cancellable, GError **error);
GBytes *solvent_stream_read (GInputStream *stream, GCancellable *cancellable, GError **error);

/* Replaces @file at a stroke: after a failure or a kill, the old contents are whole. */
gboolean solvent_file_write (GFile *file, GBytes *bytes, GError **error);
