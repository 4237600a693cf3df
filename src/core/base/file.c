#include "core/base/file.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#define CHUNK_BYTES ((gsize) 64 << 10)

GBytes *
solvent_file_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  gssize got;

  do
    {
      guint filled = data->len;

      if (filled > SOLVENT_MAX_FILE_BYTES)
        {
          solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                             _ ("The input is larger than the limit of %u MiB"),
                             (guint) (SOLVENT_MAX_FILE_BYTES >> 20));
          return NULL;
        }
      g_byte_array_set_size (data, filled + CHUNK_BYTES);
      got = g_input_stream_read (stream, data->data + filled, CHUNK_BYTES, cancellable, error);
      if (got < 0)
        return NULL;
      g_byte_array_set_size (data, filled + got);
    }
  while (got > 0);

  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

/* GIO's messages repeat the path, which the caller names already. */
static void
shorten (GError **error)
{
  const char *cause;

  if (error == NULL)
    return;
  if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    cause = _ ("This is a folder, not a file");
  else if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    cause = g_strerror (ENOENT);
  else if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    cause = g_strerror (EACCES);
  else
    return;
  g_free ((*error)->message);
  (*error)->message = g_strdup (cause);
}

GBytes *
solvent_file_read (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    {
      shorten (error);
      return NULL;
    }
  return solvent_file_read_stream (G_INPUT_STREAM (stream), cancellable, error);
}

/* g_file_replace() falls back on overwriting in place when it cannot make a temporary file, as
 * on a full disk. g_file_set_contents_full() fails instead, but knows nothing of links, modes or
 * read-only files, so those are seen to here. */
static gboolean
write_local (const char *path, const char *data, gsize size, GError **error)
{
  g_autofree char *target = realpath (path, NULL);
  GStatBuf old;
  gboolean exists = target != NULL && g_stat (target, &old) == 0;

  if (exists && g_access (target, W_OK) != 0)
    {
      g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
      return FALSE;
    }
  if (!g_file_set_contents_full (exists ? target : path, data, (gssize) size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 exists ? (int) (old.st_mode & 0777) : 0666, error))
    {
      /* The message names a temporary file, which means nothing to the user. */
      const char *cause = error != NULL ? g_strrstr ((*error)->message, ": ") : NULL;

      if (cause != NULL)
        memmove ((*error)->message, cause + 2, strlen (cause + 2) + 1);
      return FALSE;
    }

  /* GLib 2.74 applies the umask to that mode. A file system with no modes has none to lose. */
  if (exists)
    g_chmod (target, old.st_mode & 0777);
  return TRUE;
}

gboolean
solvent_file_write (GFile *file, GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  GFileType type = g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL);

  if (data == NULL)
    data = "";
  if (g_file_is_native (file) && (type == G_FILE_TYPE_REGULAR || type == G_FILE_TYPE_UNKNOWN))
    return write_local (g_file_peek_path (file), data, size, error);
  if (g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                               error))
    return TRUE;
  shorten (error);
  return FALSE;
}

char *
solvent_file_checksum (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, bytes);
}

static gboolean
has_changed (GFile *file, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = solvent_file_read (file, NULL, &error);
  g_autofree char *found = bytes != NULL ? solvent_file_checksum (bytes) : NULL;

  return !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) &&
         g_strcmp0 (found, expected) != 0;
}

gboolean
solvent_file_write_over (GFile *file, const char *expected, GBytes *bytes, GError **error)
{
  if (expected == NULL || !has_changed (file, expected))
    return solvent_file_write (file, bytes, error);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("The file has changed on disk"));
  return FALSE;
}

char *
solvent_file_find_beside_program (const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;
  g_autofree char *path = folder != NULL ? g_build_filename (folder, name, NULL) : NULL;

  return path != NULL && g_file_test (path, G_FILE_TEST_EXISTS) ? g_steal_pointer (&path) : NULL;
}

gboolean
solvent_file_is_picture (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size >= 12 && (memcmp (data, "\x89PNG", 4) == 0 || memcmp (data, "\xff\xd8\xff", 3) == 0 ||
                        (memcmp (data, "RIFF", 4) == 0 && memcmp (data + 8, "WEBP", 4) == 0));
}
