/* Reads and writes whole files. These block, so the app calls them on a worker thread. */
#pragma once

#include <gio/gio.h>

/* These refuse more than SOLVENT_MAX_FILE_BYTES, so an endless stream is an error, not a hang. */
GBytes *solvent_file_read (GFile *file, GCancellable *cancellable, GError **error);
GBytes *solvent_file_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error);
/* Reads standard input where @path is NULL. It uses none of GIO's types, since setting them up
 * would be a tenth of a whole run of solvent-cli. */
GBytes *solvent_file_read_path (const char *path, GError **error);

/* Replaces @file atomically: after a failure or a kill, the old contents are whole. */
gboolean solvent_file_write (GFile *file, GBytes *bytes, GError **error);
/* The same for a local file of Solvent's own, which only its owner may then read. */
gboolean solvent_file_write_private (GFile *file, GBytes *bytes, GError **error);
/* For a @folder of such files, while nothing is writing there. Removes the temporary files that a
 * kill has left in it or below it, and closes the rest to all but their owner. It follows no link
 * that it finds. */
void solvent_file_tidy_private (const char *folder);

/* A checksum of a file's contents. The caller frees it. */
char *solvent_file_checksum (GBytes *bytes);
/* As solvent_file_write(), but fails with G_IO_ERROR_WRONG_ETAG where @file exists and its
 * checksum is not the @expected one. With NULL, anything is overwritten. */
gboolean solvent_file_write_over (GFile *file, const char *expected, GBytes *bytes, GError **error);

/* The path of @name beside the running program, where it exists; otherwise NULL. This is how a
 * program that is run from the build folder finds its data. The caller frees it. */
char *solvent_file_find_beside_program (const char *name);

/* Whether @bytes start as a file of one of the formats in picture-format.h does. */
gboolean solvent_file_is_picture (GBytes *bytes);
